// The seats that this device has taken. A shared tablet may have several in one room.
import { inBrowser, inTab } from '../shared/memory.js';

/** @typedef {{code: string, token: string, name: string}} KnownSeat */

const MOST_KEPT = 12;

/** The latest first. @returns {KnownSeat[]} */
const all = () => inBrowser.recallJson('seats', []);

/** @param {string} code @returns {KnownSeat[]} */
export function seatsIn(code) {
  const seats = all().filter((seat) => seat.code === code);
  // Version 0.1.0 kept one token for each room, and no name.
  const token = inBrowser.recall(`seat.${code}`);
  return seats.length === 0 && token ? [{ code, token, name: '' }] : seats;
}

/** The seats in the room that this device was last in. */
export const latestSeats = () => seatsIn(all()[0]?.code ?? '');

/** The seat that this tab had in the room, or else the device's latest. @param {string} code */
export function ownSeat(code) {
  const seats = seatsIn(code);
  return /** @type {KnownSeat | undefined} */ (seats.find(({ token }) => token === inTab.recall('seat')) ?? seats[0]);
}

/** @param {KnownSeat} seat */
export function forgetSeat({ code, token }) {
  inBrowser.remember('seats', JSON.stringify(all().filter((seat) => seat.token !== token)));
  inBrowser.remember(`seat.${code}`, null);
}

/** @param {KnownSeat} seat */
export function keepSeat(seat) {
  forgetSeat(seat);
  inBrowser.remember('seats', JSON.stringify([seat, ...all()].slice(0, MOST_KEPT)));
  inTab.remember('seat', seat.token);
}
