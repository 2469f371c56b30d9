// The shapes are described in docs/protocol.md.

/**
 * @typedef {{kind: string, text?: string}} Cell
 * @typedef {{mode: string, text?: string, answer: string, unit?: string, outcome: string, points: number}} Played
 * @typedef {{
 *   mode: string, phase: string, round: number, rounds: number, score: number, actions: string[],
 *   text?: string, category?: string, unit?: string, hint?: string, language: string, direction: string,
 *   cells?: Cell[], keys?: {key: string, state: string}[], misses: string[],
 *   lives: number, max_lives: number, stage: number,
 *   odds?: number, max_stake?: number, stake?: number, pays?: number,
 *   outcome?: string, points?: number, answer?: string, note?: string, source?: string, summary?: Played[]
 * }} View
 * @typedef {{action: string, round?: number, text?: string, points?: number}} Request
 * @typedef {{id?: string, view?: View, result?: string, error?: {code: string, message: string}}} Reply
 * @typedef {{name: string, title: string, language: string, hangman: number, wagers: number, own?: boolean}} Pack
 * @typedef {{mode: string, pack: string, rounds?: number, difficulty?: string, in_order?: boolean, seconds?: number}} Order
 * @typedef {'gallows' | 'balloons'} Picture
 */
export {};
