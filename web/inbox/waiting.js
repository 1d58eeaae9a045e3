// All that a page holds of the inbox until there is a player: what waits for them.

/** @import {Schemas} from '../app/protocol.js' */
import { stored } from '../app/storage.js';
import { computed, signal } from '../vendor/preact.js';

/** The ids of the games in which it is my turn, the most urgent first, and of the invitations for me. */
export const waiting = signal({ games: /** @type {string[]} */ ([]), invitations: /** @type {string[]} */ ([]) });

/** My seeks, each with the time when this tab first saw it. */
export const keptSeeks = stored('seeks', /** @type {(Schemas['Seek'] & {since: number})[]} */ ([]), 'sessionStorage');

/** The ids of the games and rooms of mine that are on screen, or about to be. */
export const onScreen = signal(/** @type {string[]} */ ([]));

/** @param {string[]} ids */
export const offScreen = (ids) => ids.filter((id) => !onScreen.value.includes(id));

/** How many things wait for me on other pages. */
export const waitingCount = computed(() => offScreen([...waiting.value.games, ...waiting.value.invitations]).length);
