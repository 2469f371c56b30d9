// Imported early, so that every other module finds these.
import { LANGUAGE, learn } from '../shared/words.js';
import catalogues from './catalogues.js';

learn({ ...catalogues[LANGUAGE].pages, ...catalogues[LANGUAGE].export });
