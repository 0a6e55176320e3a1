// Stand-ins for the workshop's other systems.
import { jobBook, lookUpJob } from '../tool-calling/job-book.ts';

/** Parsed JSON, as from any HTTP API. Its type is `any`. */
export async function fetchJob(id: string) {
  const exists = jobBook.some((job) => job.id === id);
  return { id, ...JSON.parse(exists ? lookUpJob(id) : '{ "found": false }') };
}

/** The inbox shortens each message, and this time it cuts an emoji in two. */
export const previewMessage = () =>
  'Thanks, I will collect it on Friday 🚲🚲'.slice(0, 39);

export const invoices = Array.from({ length: 45 }, (_, index) => ({
  id: `INV-${101 + index}`,
  paid: ![6, 27, 43].includes(index),
}));

export const tillLog = 'Drawer opened. Drawer closed.\n'.repeat(2000);

/** A green square, as a PNG in base64. */
export const PAINT_SAMPLE =
  'iVBORw0KGgoAAAANSUhEUgAAAMgAAADIAQMAAACXljzdAAAAA1BMVEUAlii11Li8AAAAHElE' +
  'QVR42u3BgQAAAADDoPlTX+EAVQEAAAAAfAYUUAABxFrmKwAAAABJRU5ErkJggg==';
