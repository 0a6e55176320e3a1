import { matchError } from '../../doctor/match-error.ts';

export const knownErrors = (text: string) =>
  matchError(text).map(({ id, title }) => ({ id, title }));
