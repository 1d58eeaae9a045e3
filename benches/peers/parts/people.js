// Whether many players slow any query about them.
import { ENTRANTS, VARIANT, fill } from '../lib/population.js';
import { PAGE, largeAgainstSmall } from '../lib/sizes.js';

function reads({ regular, anyId, anyUsername, cursors }) {
  const { token } = regular,
    me = regular.player.id;
  const page = (route) => ({ route: () => route, token, items: PAGE }),
    one = (route) => ({ route, token, items: 1 });
  const long = [
    ['a leaderboard', `/leaderboards/${VARIANT}?`, cursors.leaderboard],
    ["a rating's history", `/players/${me}/ratings/${VARIANT}?`, cursors.history],
    ['accounts', '/players?', cursors.accounts],
    ['tournaments', '/tournaments?', cursors.byId(ENTRANTS)],
    ["the moderators' list of players", '/admin/players?', cursors.byId()],
    ['closed reports', '/admin/reports?open=false&', cursors.byId(10)],
    ["the moderators' acts", '/admin/acts?', cursors.byId(10)],
  ];
  return {
    ...Object.fromEntries(
      long.flatMap(([name, route, cursor]) => [
        [`${name}, first page`, page(`${route}limit=${PAGE}`)],
        [`${name}, deep page`, page(`${route}cursor=${cursor}`)],
      ]),
    ),
    "the bots' leaderboard": page(`/leaderboards/${VARIANT}?bot=true`),
    'a profile by id': { ...one(() => `/players/${anyId()}`), list: 'ratings' },
    'a profile by username': { ...one(() => `/players/${anyUsername()}`), list: 'ratings' },
    'a search that many match': page('/players?q=pa'),
    'a search that one matches': one(() => `/players?q=${anyUsername()}`),
    "a moderator's search that all match": page('/admin/players?q=p'),
    "a moderator's search that one matches": one(() => `/admin/players?q=${anyUsername()}`),
    'waiting seeks': page('/seeks'),
    "a player's seeks": page(`/seeks?player=${me}`),
    'open tournaments': one(() => '/tournaments?status=open'),
    "a player's tournaments": page(`/tournaments?player=${me}`),
    "a tournament's standings": { route: () => `/tournaments/${anyId(ENTRANTS)}/standings`, items: PAGE },
    'open reports': page('/admin/reports'),
    'the acts about a player': one(() => `/admin/acts?player=${anyId(10)}`),
  };
}

export const people = (settings) => largeAgainstSmall({ noun: 'players', fill, reads }, settings);
