// The public types. The code is checked against them, and the package's .d.ts files come from it.

/**
 * Text in any form that nonet reads; 81 cells, or nine rows of nine; or a record that has a
 * `puzzle`, such as one from `read` or `generate`.
 * @typedef {string | ArrayLike<CellValue> | ArrayLike<ArrayLike<CellValue>>
 *   | import("./variant.js").Variant | {grid: object[][]}
 *   | {puzzle: string | ArrayLike<CellValue> | ArrayLike<ArrayLike<CellValue>>,
 *      candidates?: Candidates | null}} Puzzle
 */
/** @typedef {number | string | null | undefined} CellValue A digit, or 0, "." or null if empty. */
/** @typedef {ArrayLike<string>} Candidates The digits that each of the 81 cells allows: "129". */
/** @typedef {string} Grid 81 characters, row by row, with "." for an empty cell. */
/** @typedef {string} Cell "r1c1" to "r9c9". */
/** @typedef {string} House Such as "row 1", "column 5" or "box 9". */
/** @typedef {"unique" | "multiple" | "unsolvable"} Verdict */
/** @typedef {"easy" | "medium" | "hard" | "diabolical"} Level */
/** @typedef {{cell: Cell, digit: number}} Candidate */
/**
 * @typedef {{cells: Cell[], digit: number | null, house: House | null, rule: string, text: string}}
 *   Clash A rule that the clues break. If a digit repeats in a house, it has both of those.
 */
/** @typedef {string} Symbols "1-G", "0-F", "A-P", or the letters of the digits in order. */
/** @typedef {{name: string, rules: string[]}} Description */
/** @typedef {"line" | "rows" | "grid" | "fpuzzles" | "link" | "iss"} Form */

/**
 * @typedef {object} Options
 * @property {number} [timeout] Milliseconds, after which the call throws.
 * @property {() => boolean} [stop] Asked every few milliseconds; on true the call throws.
 */
/**
 * @typedef {object} Tracing
 * @property {"auto" | "backtrack" | "singles"} [method]
 * @property {boolean} [any] Stop at the first solution found.
 * @property {(move: "push" | "pop", entry: number) => void} [trace] Follows the backtracker.
 *   An entry is row * 100 + column * 10 + digit, with row and column from 0.
 * @typedef {Options & Tracing} SolveOptions
 */
/**
 * @typedef {object} Kind
 * @property {number} [size] From 4 to 25, where the text does not show it.
 * @property {string} [box] The rows and columns of a box, such as "3x2", likewise.
 * @property {Symbols} [symbols]
 * @property {string | string[]} [rules] Those that need no cells, such as "diagonal".
 * @typedef {Options & Kind & {regions?: string | ArrayLike<unknown>}} VariantOptions
 *   `regions` has a label for each cell, or null for a cell in none.
 */
/**
 * @typedef {object} Reading
 * @property {boolean} [variants] With false, a puzzle that is not classic is invalid.
 * @property {string} [column] The column or JSON key that holds the puzzles.
 * @property {(message: string) => void} [warn] Told of a doubt about the text, or of a rule
 *   that was not applied.
 * @typedef {Options & Kind & Reading} ReadOptions
 */
/**
 * @typedef {object} Speaking
 * @property {string} [lang] The language of titles and sentences: "en", the default, or "zh".
 */
/** @typedef {Options & {limit?: number}} LimitOptions */
/** @typedef {Options & {max?: number}} RateOptions */
/**
 * @typedef {object} Playing
 * @property {Puzzle} [position] The player's digits, with any pencil marks as its candidates.
 * @property {"where" | "technique" | "all"} [reveal]
 * @property {boolean} [notes] The marks may be partial: neither check nor build on them.
 */
/**
 * @typedef {object} Aiming
 * @property {Cell} [cell] Lead to the digit of this cell.
 * @property {boolean} [oneStep] Give one step, even if it places no digit.
 * @property {boolean} [mistakesOnly] Look for mistakes, and for no step.
 * @typedef {CoachOptions & Playing & Aiming} HintOptions
 */
/**
 * @typedef {object} Styling
 * @property {"human" | "rating"} [style] The default is "human".
 * @property {string | string[]} [without] Techniques to leave out.
 * @typedef {Options & Speaking & Styling} CoachOptions
 */
/**
 * @typedef {Omit<CoachOptions & Playing, "style" | "reveal"> & {technique?: string | string[]}}
 *   StepsOptions
 */
/**
 * @typedef {object} Order
 * @property {number | bigint} [seed] From 0 to 2^64 - 1. The default is a random one.
 * @property {number} [index] Which of the seed's puzzles, from 0.
 * @property {number} [size] From 4 to 25. The default is 9.
 * @property {string | readonly string[]} [rules] Such as "killer,diagonal" or ["jigsaw"].
 * @property {string | readonly string[]} [pattern] 81 cells or 9 rows: x for a clue, or else a dot.
 * @property {Level | "any"} [level]
 * @property {number | string | [number, number]} [rating] 3.2, "2.6-4.4" or [2.6, 4.4].
 * @property {string} [technique] One that the solution needs, with nothing harder.
 * @property {number | string | [number, number]} [clues] 30, "22-26" or [22, 26].
 * @property {"none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal"
 *   | "antidiagonal"} [symmetry]
 * @property {boolean} [full] Make a solved grid.
 * @property {string} [practice] Add a position in which this technique is the easiest way on.
 * @typedef {Options & Order} GenerateOptions
 */

/** @typedef {{status: "invalid", error: string}} Invalid A puzzle that could not be read. */
/**
 * @typedef {{status: "read", puzzle: Grid, candidates: string[] | null, line: number,
 *   variant?: import("./variant.js").Variant} | Invalid & {line: number}} ReadRecord
 *   `variant` is there if the text could hold more, such as a title.
 */
/**
 * @typedef {{status: "variant", puzzle: string, variant: import("./variant.js").Variant,
 *   line: number}} VariantRecord
 */
/**
 * @typedef {object} Solved
 * @property {Grid} puzzle
 * @property {Verdict | "solved"} status It is "solved" only with `any`.
 * @property {Grid | null} solution Of several, the lexicographically smallest.
 * @property {Clash} [clash]
 * @property {string} [warning] Of a rule that the puzzle may state, but that was not applied.
 */
/** @typedef {{puzzle: Grid, status: "exact" | "limit", count: number,
 *   warning?: string}} Counted */
/**
 * @typedef {object} SolvedBytes
 * @property {Int8Array} verdicts 0 unsolvable, 1 unique, 2 multiple; negative for a cell above 9.
 * @property {Uint8Array} solutions 81 bytes each; zeros where there is none.
 */
/** @typedef {{rule: string, cells: Cell[], index: number}} Mention One of the constraints. */
/**
 * @typedef {object} RuleUse
 * @property {string} rule
 * @property {string} name Such as "killer cage", for `translate`.
 * @property {"none" | "one" | "pair" | "set" | "line" | "arrow" | "row" | "diagonal" | "clone"
 *   | "parts"} cells
 * @property {"none" | "optional" | "needed" | "xv" | "digits"} value
 */

/**
 * @typedef {object} Prospects
 * @property {Grid} puzzle
 * @property {Verdict} status
 * @property {string[]} candidates For each cell, the digits that it has in some solution.
 * @property {string[]} [extra] The same for any cells off the board.
 * @property {Cell[]} conflict If it is unsolvable: clues that have no solution by themselves,
 * @property {Mention[]} conflict_rules under these constraints.
 * @property {string} [warning]
 */
/**
 * @typedef {object} Checked
 * @property {Grid} puzzle
 * @property {Verdict} status
 * @property {number} clues
 * @property {boolean} minimal
 * @property {string} symmetry "none", or names between commas.
 * @property {Cell[]} redundant The clues of which any one could be removed.
 * @property {Mention[]} redundant_rules Likewise the cages, lines and dots.
 * @property {Clash} [clash]
 * @property {string} [warning] Of a rule that the puzzle may state, but that was not applied.
 */
/**
 * @typedef {object} Judgement
 * @property {Grid} puzzle
 * @property {"unreadable" | "changes-clue" | "breaks-rule" | "incomplete" | "correct"} status
 *   The first that applies.
 * @property {number | null} right_cells How many of the empty cells agree with the nearest
 *   solution; null if there is none, or over 1,000.
 * @property {number} empty_cells
 * @property {string | null} fault The first one.
 * @property {Cell[]} cells Those of the fault.
 * @property {Cell[]} wrong_cells Those filled otherwise than in the nearest solution.
 * @property {Grid | null} grid What was found in the answer.
 */
/**
 * @typedef {object} Technique
 * @property {string} name As in a step, and for `generate`: "x-wing".
 * @property {string} title
 * @property {number} lowest The ratings that its steps can have.
 * @property {number} highest
 */
/**
 * @typedef {object} Rating On the scale of Sudoku Explainer 1.2.1.
 * @property {Grid} puzzle
 * @property {"unique" | "exceeded"} status If it exceeded `max`, then `er` is a lower bound.
 * @property {number} er The hardest step.
 * @property {number} ep The hardest step up to the first placement.
 * @property {number} ed The first step.
 * @property {Level | null} level
 * @property {string | null} hardest The technique of the hardest step.
 * @property {Record<string, number>} techniques The number of steps of each that was used.
 */
/**
 * @typedef {{role: string, cells: Cell[], digits: number[], house?: House, rule?: string,
 *   sum?: number}} Part Something that a step's argument speaks of.
 */
/**
 * @typedef {Candidate & {true: boolean, cells: Cell[], digits: number[]}} Claim That one of the
 *   cells holds one of the digits, or that none does. Most have one of each.
 */
/**
 * @typedef {{from: Claim, to: Claim, branch: number, depth: number, cause: string, via?: Part}}
 *   Link One claim follows from another.
 */
/**
 * @typedef {object} Step
 * @property {string} technique A name that never changes: "forcing-chain".
 * @property {string} title What players call this very shape: "W-Wing".
 * @property {number} rating
 * @property {string} text
 * @property {Candidate[]} placed
 * @property {Candidate[]} removed
 * @property {Cell[]} cells
 * @property {House[]} houses
 * @property {Candidate[]} pattern
 * @property {Link[]} links
 * @property {boolean} branching
 * @property {Part[]} parts
 * @property {string | null} brief For a single, "r4c5=7 (box 5)".
 * @property {string | null} eureka
 * @property {Grid} grid The position before the step.
 * @property {string[]} candidates Those of that position.
 */
/**
 * @typedef {object} Grade
 * @property {string} puzzle
 * @property {"unique" | "stuck" | "multiple"} status Stuck, if the techniques in use do not fill
 *   the grid; multiple, for a draft.
 * @property {Level | null} level
 * @property {string | null} hardest
 */
/**
 * @typedef {Grade & {er: number | null, ep: number | null, ed: number | null,
 *   techniques: Record<string, number>, text: string, steps: Step[], warning?: string}} Explanation
 *   A classic puzzle has its rating. `hardest` and `techniques` are those of these steps.
 */
/**
 * @typedef {object} Hint
 * @property {Grid} puzzle
 * @property {"step" | "mistake" | "solved" | "multiple" | "unsolvable"} status
 * @property {string} text
 * @property {Cell[]} cells
 * @property {House[]} houses
 * @property {{cell: Cell, digit: number | null}[]} mistakes The wrong digits, and null where
 *   pencil marks have lost the right one.
 * @property {Candidate[]} suspects For a broken puzzle, each single clue, added or changed, that
 *   would leave one solution. The likeliest come first.
 * @property {string | null} technique
 * @property {string | null} title
 * @property {Step[]} steps
 * @property {number} shown How many of them fit on a screen. The text speaks of those.
 */
/**
 * @typedef {{puzzle: Grid, solution: Grid, seed: number | bigint, index: number,
 *   position?: {puzzle: Grid, candidates: string[]},
 *   variant?: import("./variant.js").Variant, level?: Level | null}} Generated
 *   The last two come with a puzzle that is not classic.
 */
/**
 * @typedef {object} Pixels Rows of grey, grey and alpha, RGB or RGBA. An ImageData is one.
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array | Uint8ClampedArray} data
 */
/**
 * @typedef {object} ScanDetails
 * @property {Grid} best The best reading, sure or not.
 * @property {string} text Why it is not sure, or else which cells were settled; may be empty.
 * @property {Cell[]} doubtful
 * @property {Cell[]} settled The unclear cells that were settled by asking for one solution.
 * @property {number[]} confidence In each cell, by its looks alone, from 0 to 100.
 * @property {string | null} variant The text of a puzzle that was surely read, but is not classic.
 * @property {string} line The best reading in any size, with its regions and cages, sure or not.
 * @property {string | null} missing_rules If all is sure but for a marking: its usual rules.
 * @property {number[]} entries The player's digit in each cell, or 0.
 * @property {Pixels} straightened The grid as it was seen, upright and in grey.
 */
/** @typedef {ScanDetails & ({sure: true, puzzle: Grid} | {sure: false, puzzle: null})} Scanned */

export {};
