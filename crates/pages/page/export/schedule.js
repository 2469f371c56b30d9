// What the learner at this browser remembers. An entry is known by its words, so all exported files share one schedule.
import { inBrowser } from '../shared/memory.js';

const KEPT_AS = 'export.schedule';

/** Each entry's memory, as the engine wrote it, by its learning key. @returns {Record<string, object>} */
export const schedule = () => inBrowser.recallJson(KEPT_AS, {});

/** @param {[key: string, memory: object]} learnt */
export const keepLearnt = ([key, memory]) => inBrowser.remember(KEPT_AS, JSON.stringify({ ...schedule(), [key]: memory }));
