import { answer } from './check.mjs';

export default { test: () => console.log(answer) };
