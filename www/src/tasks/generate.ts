import { generate, generatePack } from 'slidemaze/slim';
import { type Report, reporting } from '#ui/work/job.js';
import { type Draft, draftOf, type Settings } from '../model/draft.js';

/** A seed repeats a level only with the settings that it was used with, so each level keeps both. */
export function generateLevels(settings: Settings, report: Report<never>): Draft[] {
  const options = { ...settings, ...reporting(report) };
  const levels = 'count' in options ? generatePack(options).levels : [generate(options)];
  return levels.map((level) => ({ ...draftOf(level), seed: String(settings.seed), settings }));
}
