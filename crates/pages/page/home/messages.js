// Imported first, so that every other module finds these.
import { learn } from '../shared/words.js';
import catalogue from './catalogue.js';

learn(catalogue);
