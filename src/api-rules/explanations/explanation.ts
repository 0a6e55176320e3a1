import type { Severity } from '../checks/check.ts';
import type { RuleId } from '../checks/index.ts';
import type { JsonObject } from '../json.ts';
import type { CheckOptions } from '../request.ts';

export const EVIDENCE = {
  confirmed: "In Anthropic's docs, the SDK's source or recorded traffic",
  tested: "In one third party's published log of live tests",
  reported: 'Quoted in public bug reports',
  disputed: 'The sources disagree',
  ours: "This project's own check, not a rule of the API",
};

export interface Explanation {
  title: string;
  cause: string;
  fix: string;
  /** The smallest request that breaks the rule. A function, because some are large. */
  failing(): JsonObject;
  fixed(): JsonObject;
  /** Requests that break the rule in other words. */
  alsoFailing?: (() => JsonObject)[];
  /** What the API used to say, as public reports quote it. */
  formerly?: string[];
  /** Set when the message may name any field, so that the example's field means nothing. */
  anyField?: true;
  /** The version or betas that both requests are sent with. */
  options?: CheckOptions;
  /** The slug of the lesson that teaches it. */
  lesson: string;
  evidence: keyof typeof EVIDENCE;
  /** Defaults to `error`. */
  severity?: Severity;
  /** Set when the API's message is unknown, so that ours is a description. */
  ownWords?: true;
  /** Why the two requests cannot be sent to the real API as they stand. */
  notLive?: string;
}

export type Explanations = Partial<Record<RuleId, Explanation>>;
