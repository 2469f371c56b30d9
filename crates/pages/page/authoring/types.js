// The shapes are described in docs/protocol.md.

/**
 * @typedef {string | unknown[] | object} Content
 * @typedef {{keys: Record<string, Content>, comments?: string[], remarks?: string[]}} Item
 *   Its `comments` stand above it, and its `remarks` are the comments inside it.
 * @typedef {{head: Item, entries: Item[], closing?: string[], is_partial?: boolean}} EditablePack
 * @typedef {{
 *   severity: string, code: string, line: number, message: string, fix: string, skipped: boolean, entry?: number | null, key?: string,
 *   place?: string | null
 * }} Finding
 * @typedef {{file: string, name: string, version: string, playable: number, findings: Finding[]}} Saved
 * @typedef {{
 *   language?: string, from?: string, encoding?: string, separator?: string, lines_per_entry?: number, sheets?: string[],
 *   columns?: string[], header?: boolean, first_option?: number, swap?: boolean, keep_whole?: boolean,
 *   pictures?: Record<string, string>
 * }} How
 * @typedef {{
 *   columns: {heading?: string, key?: string}[], rows: string[][], entries: {answer: string, text: string}[],
 *   doubts: {message: string}[], how: How
 * }} Reading
 * @typedef {{name: string, is_read: boolean, doubt?: {message: string}}} Sheet
 * @typedef {{
 *   pieces: {sheet?: string, line?: number, text: string, reason: string}[], words: number, is_much: boolean, is_partial: boolean
 * }} LeftOver
 * @typedef {{
 *   unclear: boolean, readings: Reading[], notes: string[], problems: Finding[], skipped: number, playable: number,
 *   needs_language: boolean, is_pack: boolean, manuscript: EditablePack, left_out: {after: number, item: Item}[],
 *   sheets: Sheet[], left_over: LeftOver
 * }} Preview
 */
export {};
