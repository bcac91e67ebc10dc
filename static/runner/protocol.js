// What the page and the worker say to each other. This file has only types.
//
// The page sends a Request. The worker sends any News, and then one Done. A request holds all that
// the worker needs, so the page may give each one to a new worker.

/**
 * The server makes these three: see webapp/checker/runner.py and webapp/problems/judges.py.
 * @typedef {object} Judge
 * @property {string[]} python_modules Those whose names are imported unasked.
 * @property {number} python_depth
 * @property {boolean} provides_headers
 * @property {boolean} has_lodash
 * @property {"clang" | "gcc"} compiler
 * @property {boolean} checks_memory Whether it runs C and C++ under AddressSanitizer.
 * @property {number} long_bits
 * @property {number} memory_megabytes
 * @property {number | null} seconds For one run, if we know it.
 *
 * @typedef {object} Limits
 * @property {number} code_characters
 * @property {number} output_characters
 * @property {number} case_seconds
 * @property {number} run_seconds
 * @property {number} step_rows
 * @property {number} followed_lines
 * @property {number} value_characters
 *
 * @typedef {object} Task
 * @property {string[]} methods Its names, if a solution is a method and no whole program.
 * @property {number[]} numbers That a solution may hold, for mending a wrong one.
 * @property {Judge} judge
 * @property {Limits} limits
 * @property {Record<string, string>} packages The address of each one's folder.
 * @property {{ cpp_headers: string[], c_headers: string[], define: string, stack_megabytes: number }} c
 */

/**
 * @typedef {[number, number]} Position
 *
 * @typedef {object} Cause Why there is no answer, or why we doubt one.
 * @property {string} kind They are listed in webapp/checker/output.py.
 * @property {string} text It may quote the learner, so it stays in the browser.
 * @property {number} line Of the learner's code, or 0.
 *
 * @typedef {object} Outcome Of one case.
 * @property {string} mark A or B for a winner, a or b if a judge would reject its form, - for none.
 * @property {string} [text] What a judge would reject,
 * @property {"spelling" | "extra" | "joined"} [flaw] and why.
 * @property {Cause} [fault]
 *
 * @typedef {{ least: number | null, most: number }} Effort The steps of the calls that ended.
 *
 * @typedef {object} Run
 * @property {Outcome[]} outcomes They may stop short.
 * @property {Cause} [fault] One that belongs to no single case.
 * @property {boolean} [isUnplaced] We cannot tell which case each outcome belongs to.
 * @property {Cause} [doubt] Why the judge may come to another verdict.
 * @property {Cause} [slip] The compiler's warning of a likely mistake.
 * @property {Effort} [effort]
 *
 * @typedef {object} Row A line that ran.
 * @property {number} line
 * @property {boolean[]} tests How its conditions came out.
 * @property {[string, string][]} values The names and the new values of what it changed.
 * @property {string} printed
 * @property {string} [returned]
 *
 * @typedef {object} Steps
 * @property {Row[]} first
 * @property {number} leftOut How many rows come between.
 * @property {Row[]} last
 * @property {number[]} lines All that ran.
 * @property {boolean} isCut We stopped following before the end.
 *
 * @typedef {object} Followed
 * @property {Outcome} outcome
 * @property {Steps} [steps]
 * @property {string} [printed] For a language that has no steps.
 *
 * @typedef {{ line: number, text: string, cause?: string }} Fix A line's number and new text.
 */

/**
 * @typedef {{ code: string, task: Task }} Job
 * @typedef {{ cases: Position[], expected: string }} FullSet `expected` has a mark for each case.
 * @typedef {{ marks: string, effort: Effort, linesThatRan: number[], seconds: number }} Clues
 *
 * @typedef {object} Requests
 * @property {FullSet} run
 * @property {{ position: Position, known?: Outcome }} follow `known` is from the whole run.
 * @property {FullSet & Clues} search
 *
 * @typedef {object} Replies
 * @property {Run} run
 * @property {Followed} follow
 * @property {Fix[]} search The likeliest first.
 *
 * @typedef {{ [T in keyof Requests]: { type: T, job: Job } & Requests[T] }[keyof Requests]} Request
 *
 * @typedef {"loading" | "preparing" | "compiling" | "running" | "following" | "searching"} Stage
 * @typedef {object} News
 * @property {Stage} [stage]
 * @property {number} [share] How much of the stage is done, from 0 to 1.
 * @property {Outcome[]} [outcomes] More of them, in case the page has to end the worker.
 * @property {boolean} [isUpToDate] Any silence from now on comes from the very next case.
 */

/**
 * It has one of `reply`, `fault` and `ended`.
 * @template Reply
 * @typedef {object} Done
 * @property {Reply} [reply]
 * @property {Cause} [fault] The code does not get as far as a case.
 * @property {Cause} [ended] The worker is of no more use. "unavailable" means that it never loaded.
 * @property {boolean} [isSpoilt] The next request needs a new worker.
 */

export {};
