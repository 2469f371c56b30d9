// The shapes are described in docs/protocol.md.

/**
 * @typedef {{file: string, name: string, title: string, count: number, problems: number}} OwnPack
 * @typedef {{
 *   folder: string, packs: OwnPack[], deleted: {id: number, file: string}[],
 *   built_in: {name: string}[]
 * }} Home
 */
export {};
