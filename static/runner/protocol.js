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
 * @property {string[]} c_options
 * @property {string[]} cpp_options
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
 * @property {Record<"cpp_headers" | "c_headers" | "empty_headers", string[]> &
 *   { rare_headers: Record<string, string>, define: string, stack_megabytes: number }} c
 */

/**
 * @typedef {[number, number]} Position
 *
 * A test holds these three lists to those of webapp/checker/output.py, which explains them.
 * @typedef {"compile" | "no-header" | "no-import" | "no-return" | "not-public" | "own-main" | "file"
 *   | "no-method" | "no-input" | "shape" | "python-2" | "throw" | "deep" | "size" | "slow" | "large"
 *   | "crash" | "assert" | "past-the-end" | "bad-memory" | "overflow" | "recursion" | "memory"
 *   | "no-value" | "empty" | "other" | "silent" | "stuck" | "long-game" | "flood" | "stopped"} FaultKind
 * @typedef {"warning" | "time" | "only-python-2" | "only-python-3" | "only-64-bits" | "narrow"} DoubtKind
 * @typedef {"curly-quote" | "odd-space" | "odd-character" | "open-quote" | "no-name" | "no-member"
 *   | "must-be" | "needs-std" | "instead" | "never-read" | "lacking"} AdviceKind
 *
 * Their texts may quote the learner, so they stay in the browser. A line of 0 is none.
 * @typedef {{ kind: FaultKind, text: string, line: number, advice?: Advice }} Cause Of no answer.
 * @typedef {{ kind: DoubtKind, text?: string, line?: number }} Doubt
 * @typedef {{ kind: AdviceKind, found: string, owner?: string, meant?: string }} Advice
 * @typedef {{ text: string, line: number, advice?: Advice }} Slip A warning of a likely mistake.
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
 * @property {Doubt} [doubt] Why its answers do not settle whether it is right.
 * @property {Slip} [slip]
 * @property {boolean} [isOlder] It is for the judge's older version of its language.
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
 * @property {string} [noReturn] The function whose missing value the program printed.
 * @property {string} [printed] For a language that has no steps.
 *
 * A line's number and new text, in which `meant` has taken the place of `found`.
 * @typedef {{ line: number, text: string, found: string, meant: string, cause?: string }} Fix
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
 * @property {{ isOutOfTime: boolean }} search What it finds comes as news.
 *
 * @typedef {{ [T in keyof Requests]: { type: T, job: Job } & Requests[T] }[keyof Requests]} Request
 *
 * @typedef {"loading" | "preparing" | "compiling" | "running" | "following" | "searching"} Stage
 * @typedef {object} News
 * @property {Stage} [stage]
 * @property {number} [share] How much of the stage is done, from 0 to 1.
 * @property {Outcome[]} [outcomes] More of them, in case the page has to end the worker.
 * @property {boolean} [isUpToDate] Any silence from now on comes from the very next case.
 * @property {Fix[]} [fixes] Those that a search has found so far.
 */

/**
 * It has one of `reply`, `fault`, `ended` and `isUnavailable`.
 * @template Reply
 * @typedef {object} Done
 * @property {Reply} [reply]
 * @property {Cause} [fault] The code does not get as far as a case.
 * @property {Cause} [ended] The worker is of no more use.
 * @property {boolean} [isUnavailable] It never loaded.
 * @property {boolean} [isSpoilt] The next request needs a new worker.
 */

export {};
