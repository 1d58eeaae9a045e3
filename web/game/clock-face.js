/** @param {number} value */
const two = (value) => String(value).padStart(2, '0');

/**
 * A clock face: tenths in the last ten seconds, days and hours in a slow game.
 * @param {number} ms
 * @param {{day: string, hour: string}} units
 */
export function clockFace(ms, units) {
  const seconds = Math.floor(ms / 1000);
  const [days, hours, minutes] = [
    Math.floor(seconds / 86400),
    Math.floor(seconds / 3600) % 24,
    Math.floor(seconds / 60) % 60,
  ];
  if (days) return `${days}${units.day} ${hours}${units.hour}`;
  if (hours) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  return `${minutes}:${two(seconds % 60)}${seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

/** How long until a running clock's face changes. @param {number} ms */
export const untilTick = (ms) => (ms > 0 ? (ms % (ms < 10000 ? 100 : 1000)) + 1 : 1000);
