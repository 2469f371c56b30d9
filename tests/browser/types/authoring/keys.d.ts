// The server makes this module from the tables in crates/questions/src/fields.rs.

export interface Key {
  key: string;
  /** In an entry's row, among the folded fields, or in a control of its own. */
  place: 'row' | 'folded' | 'own';
  /** The values that it may have, if there are only a few. */
  values: string[];
  is_list: boolean;
  is_offered_for_columns: boolean;
}

declare const keys: { entry: Key[]; pack: Key[] };
export default keys;
