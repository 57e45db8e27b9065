import { answer } from './check.mjs';

console.log(answer);
