// What a language gives the rest of the worker. Each folder of languages/ exports one Language.
/** @import { Advice, Doubt, FaultKind, News, Row, Slip, Task } from "../protocol.js" */
/** @import { Meter } from "./judge/meter.js" */

/**
 * @typedef {{ code: string, task: Task, meter: Meter }} Job A request's job, with the worker's meter.
 *
 * @typedef {object} Language
 * @property {Syntax} syntax
 * @property {boolean} follows Whether its programs can tell a Watcher their lines.
 * @property {number} slowness At most how many times as long as the judge it takes.
 * @property {(job: Job, tell: Tell) => Promise<void>} load Fetches what it does not have yet.
 * @property {(job: Job, options?: Options) => Promise<Program>} compile It may throw a Fault.
 *   Only the program that was compiled last can be run.
 * @property {(job: Job, edits: Edit[], isOver: () => boolean) => AsyncIterable<Trial>} [trials]
 * @property {(owner?: string) => string[]} namesIn The usual ones, or the members of an owner.
 * @property {() => boolean} isSpoilt Whether the next request needs a new worker.
 *
 * @typedef {object} Options
 * @property {Watcher} [watcher]
 * @property {Program} [editOf] The learner's own program, if this code is an edit of it.
 *
 * @typedef {object} Program Each of the first three may throw a Fault.
 * @property {(input: string) => void | Promise<void>} run As a whole program.
 * @property {() => void} start As a method: runs what stands outside it.
 * @property {(x: number, y: number) => string} ask Calls the method.
 * @property {() => boolean} hasRead Whether the run under way has begun to read its input.
 * @property {() => Notes} notes
 * @property {Meter} meter
 *
 * @typedef {object} Notes What else the runs so far, or the code itself, should tell.
 * @property {Doubt} [ifRight] A reason to doubt right answers.
 * @property {Doubt} [ifWrong] A reason to doubt wrong ones.
 * @property {Slip} [slip]
 * @property {boolean} [isOlder]
 * @property {Reading} [reading]
 *
 * @typedef {object} Reading Another meaning that the code may have on the judge.
 * @property {() => Promise<Program>} compile
 * @property {Doubt["kind"]} [ifOnlyOurs] The doubt if only our reading is right. With none, ours counts.
 * @property {Doubt["kind"]} [ifOnlyOther] The doubt if only this one is. With none, this one counts.
 *
 * @typedef {object} Watcher
 * @property {(line: number) => boolean} wants
 * @property {(line: number, happened: Partial<Row>) => void} add
 * @property {(name: string, end?: number) => void} endsWithNothing A function does, after the last row.
 *
 * A function that gave nothing back, its last line that ran, and where in the code any `}` ends it.
 * @typedef {{ name: string, line: number, end?: number }} Ending
 *
 * @typedef {(news: News) => void} Tell
 */

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {number} line
 * @property {boolean} [isFixed] No slip would have put it there.
 *
 * @typedef {object} Edit It puts `text` in the place of the code from `start` to `end`, in one line.
 * @property {number} start
 * @property {number} end
 * @property {number} line
 * @property {string} text
 * @property {string} [cause] Its kind, for templates/checker/fix.html.
 *
 * @typedef {{ edit: Edit, standIn?: Program }} Trial A stand-in is quick, and is tried first.
 *
 * @typedef {object} Syntax
 * @property {RegExp} tokens It may have the groups `comment`, `template` and `lead`: see tokens.js.
 * @property {RegExp} oddCharacters
 * @property {(token: Token, part: Token[], code: string) => boolean} startsPart
 * @property {RegExp} defines Its first group that matches is the name that a part defines.
 * @property {string[]} lacks Signs that other languages have.
 * @property {string} not
 * @property {string} elseIf
 * @property {(left: string, sign: string, right: string) => Rewrite | undefined} rewrite
 * @property {(code: string, ending: Ending, text: string) => string} [withAnswer] The code, with that
 *   function giving `text` in the place of nothing.
 * @property {Slips} slips
 * @property {(code: string, lines: Token[][]) => Iterable<Edit>} [edits] Any others of its own.
 * @property {RegExp[]} unknown Errors about a `name`, which may be a member of an `owner`.
 * @property {RegExp} [lacking] Errors that may come from something that only our runner lacks.
 * @property {[found: RegExp, meant?: string][]} habits What people write from other languages.
 * @property {(tokens: Token[], code: string) => Token[]} [editable]
 *
 * @typedef {{ text: string, cause?: string }} Rewrite
 *
 * By name, which is the usual cause. In `mended`, $1 is what the pattern's first brackets hold, and $0 the whole.
 * @typedef {Record<string, [pattern: RegExp, mended: string, cause?: string]>} Slips
 */

/** Thrown when there is no answer. It is a Cause. Whoever makes it decides its kind, for good. */
export class Fault {
  /** @param {FaultKind} kind @param {Advice} [advice] Where the language knows the slip. */
  constructor(kind, text = "", line = 0, advice) {
    this.advice = advice;
    this.kind = kind;
    this.text = text.slice(0, 2000);
    this.line = line;
  }
}

/** Anything else is a failure of ours, and is thrown on. @param {unknown} error */
export function asFault(error) {
  if (error instanceof Fault) return error;
  throw error;
}

/** Whether the browser's own stack is full. Firefox has other words for that. @param {unknown} error */
export const isDeep = (error) => /Maximum call stack size|too much recursion/.test(String(error));

/** @param {Task} task */
export const isMethod = (task) => task.methods.length > 0;

/** Waits until promises and messages have had their turn. A timer would wait 4 ms. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** A file that stands beside a language's scripts. @param {string} name @param {string} beside */
export async function textOf(name, beside) {
  return (await fetch(new URL(name, beside))).text();
}
