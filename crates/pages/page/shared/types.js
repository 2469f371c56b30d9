// The shapes are described in docs/protocol.md.

/**
 * @typedef {{kind: string, text?: string}} Cell
 * @typedef {{
 *   mode: string, text?: string, answer: string, unit?: string, guess?: string, outcome: string, points: number,
 *   fresh_start?: number, correction?: number, void?: boolean, scorer?: number
 * }} Played
 * @typedef {{kind: 'same' | 'extra' | 'missing', text: string}} Piece
 * @typedef {{name: string, score: number, place: number, guess?: string, nearest?: boolean}} Player
 * @typedef {{closeness: number, offset: number, margin: number}} NumberLine
 * @typedef {{text: string, odds: number, pays: number, nearest?: boolean, exact?: boolean, backers?: number}} Offer
 * @typedef {{guesses: Offer[], below?: number, backed?: number}} Betting
 * @typedef {{
 *   section?: string, image?: string, image_text?: string, dictated?: boolean, choices?: string[], labels?: string[],
 *   worth?: number, tie_break?: boolean
 * }} QuizParts
 * @typedef {QuizParts & {
 *   mode: string, input: string, phase: string, round: number, rounds: number, score: number, actions: string[],
 *   text?: string, category?: string, unit?: string, hint?: string, language: string, direction: string,
 *   cells?: Cell[], keys?: {key: string, state: string}[], misses: string[],
 *   lives: number, max_lives: number, stage: number,
 *   odds?: number, max_stake?: number, suggested_stake?: number, fresh_start?: number, stake?: number, pays?: number,
 *   outcome?: string, cut_short?: boolean, last?: boolean, points?: number, answer?: string, note?: string, source?: string,
 *   clue_hidden?: boolean, chips?: number[], nudges_on?: boolean, nudges?: {text: string, go: string}[],
 *   guess?: string, line?: NumberLine, betting?: Betting, run?: number, out_of_points?: boolean,
 *   summary?: Played[], starting_score?: number, players?: Player[],
 *   turn?: number, scorer?: number, almost?: boolean, difference?: Piece[]
 * }} View
 * @typedef {{action: string, game?: number, round?: number, step?: number, text?: string, [more: string]: unknown}} Request
 * @typedef {{requests: Request[], isLate: boolean}} Waiting
 * @typedef {{
 *   view?: View, spoken?: string, dictate?: string, result?: string, error?: {code: string, message: string},
 *   best_run?: number, beaten?: number, share?: {lines: string[], replayed?: boolean}
 * }} Reply
 * @typedef {'gallows' | 'balloons'} Picture
 * @typedef {{
 *   mode?: string, pack?: string, rounds?: number, difficulty?: string, in_order?: boolean, lives?: number,
 *   classic?: boolean, blind?: boolean, accents?: string, category?: string, picture?: Picture, seconds?: number,
 *   stakes?: string, nudge?: boolean, hide_clue?: boolean, betting?: boolean,
 *   survival?: boolean, evil?: boolean, review?: boolean, date?: string, players?: string[], class?: string
 * }} Order
 * @typedef {{
 *   title: string, language: string, own: boolean, suggested?: boolean, count: number, categories?: string[],
 *   cautions?: string[], order: Order
 * }} Choice
 * @typedef {{games: {mode: string, settings: string[], packs: Choice[]}[], defaults: Order, most_rounds: number}} Menu
 * @typedef {{
 *   place?: number, name: string, status: string, team?: string, score: number, total: number, tied?: boolean, points?: number
 * }} Standing
 * @typedef {{team: number, name: string, members: number, place?: number, score: number}} Team
 * @typedef {Standing & {player: number, moving?: boolean}} Seat
 * @typedef {QuizParts & {
 *   mode: string, input: string, clue_hidden?: boolean, has_bets?: boolean, chosen?: number[], nearest?: {name: string, guess: string}[],
 *   language: string, direction: string, category?: string, text?: string, unit?: string, cells?: Cell[],
 *   answer?: string, note?: string, source?: string, void?: boolean, won?: number, timed_out?: boolean
 * }} Question
 * @typedef {{
 *   text: string, count: number, players: {name: string, correction?: number}[], almost?: boolean,
 *   accepted: boolean, rejected?: boolean, points: number
 * }} TypedAnswer
 * @typedef {Partial<Standing> & {
 *   phase: 'lobby' | 'open' | 'closed' | 'finished', game: number, round: number, rounds: number, players: number,
 *   done: number, boards?: number, seconds_left: number | null, paused: boolean, locked?: boolean,
 *   question?: Question, betting?: Betting, leaderboard?: Standing[], roster?: Seat[], teams?: Team[], players_choose_teams?: boolean,
 *   wrong_answers?: TypedAnswer[], right_answers?: TypedAnswer[], next_section?: string, tie_broken?: boolean
 * }} Room
 */
export {};
