// An export makes this module from its pack.

import type { Menu, Order } from '../shared/types.js';

declare const contents: {
  id: string;
  title: string;
  description: string | null;
  credit: string | null;
  language: string;
  order: Order;
  seed: string | null;
  menu: Menu;
  is_scorm: boolean;
  entries: object[];
  styles: string;
  notices: string[];
};
export default contents;
