// Written by `npm run generate`, from /api/openapi.json.

export interface paths {
    "/api/v1/admin/acts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the record of acts */
        get: operations["list_acts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the invites that still work */
        get: operations["list_invites"];
        put?: never;
        /** Make an invite */
        post: operations["create_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/invites/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an invite */
        delete: operations["revoke_invite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/invites/{code}/qr": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A QR code of an invite's link */
        get: operations["get_invite_qr_code"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search all players, guests too */
        get: operations["list_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/players/{player}/acts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ban, mute, or otherwise act on a player */
        post: operations["act_on_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List reports
         * @description Newest first. Those about you are for the other moderators.
         */
        get: operations["list_reports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/admin/reports/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a report */
        post: operations["close_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask the computer for a move */
        post: operations["analyse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games
         * @description Newest first: the public ones, and with a token your own private ones.
         */
        get: operations["list_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import games
         * @description The body is a record, as PGN, OpenTafl, a plain list of moves or our own JSON lines, of any
         *     content type. It holds one game, or with `dry_run` or `many` up to 500 in at most 4 MiB. A file
         *     can be sent as it is, without being decoded.
         */
        post: operations["import_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game */
        get: operations["get_game"];
        put?: never;
        post?: never;
        /** Delete a game that I imported */
        delete: operations["delete_game"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move, resign, or answer an offer */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's chat
         * @description For its two players, oldest first.
         */
        get: operations["list_chat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/chat/mute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Turn off a game's chat
         * @description Neither player can say anything until you turn it on again.
         */
        put: operations["mute_chat"];
        post?: never;
        /** Turn a game's chat on again */
        delete: operations["unmute_chat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a game
         * @description OpenTafl's `otg` is refused unless the Game lists it in `exports`.
         */
        get: operations["export_game"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/positions/{ply}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The board after so many moves */
        get: operations["get_position"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Review a finished game
         * @description The first request waits while the review is worked out; after that it is kept, until a newer
         *     computer works it out afresh.
         */
        get: operations["get_review"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/review/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try to find a better move
         * @description Judges a move in place of one that was played, against the review's `best`.
         */
        post: operations["attempt_better_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/review/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far a review has come */
        get: operations["get_review_progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/{variant}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's leaderboard
         * @description The best first. Provisional ratings are left out.
         */
        get: operations["get_leaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a match */
        get: operations["get_match"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who am I */
        get: operations["get_me"];
        put?: never;
        post?: never;
        /**
         * Delete me
         * @description Resigns your games, closes your rooms, revokes your tokens and blanks your name everywhere.
         */
        delete: operations["delete_me"];
        options?: never;
        head?: never;
        /** Change my name */
        patch: operations["rename_me"];
        trace?: never;
    };
    "/api/v1/me/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a username and a password
         * @description You keep your id, your tokens and your games.
         */
        post: operations["create_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List those I blocked */
        get: operations["list_blocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/blocks/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description Neither of you can then invite or follow the other, or join their room.
         */
        put: operations["block_player"];
        post?: never;
        /** Unblock a player */
        delete: operations["unblock_player"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/cookie": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Keep my token in a cookie too
         * @description For a page at this server's own origin. The cookie serves `POST /sessions/restore` alone.
         */
        put: operations["set_cookie"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export what is kept about me
         * @description All but your games, which `/me/games/export` has.
         */
        get: operations["export_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/flags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What moderators have decided about me */
        get: operations["get_my_flags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/follows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List those I follow */
        get: operations["list_follows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/follows/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Follow a player */
        put: operations["follow_player"];
        post?: never;
        /** Stop following a player */
        delete: operations["unfollow_player"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/games/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all my games
         * @description Newest first, and streamed. An answer that breaks off is incomplete.
         */
        get: operations["export_my_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the invitations that wait for me */
        get: operations["list_invitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link for another device
         * @description It works once, for 10 minutes, and for as long as this token does.
         */
        post: operations["create_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change my password
         * @description All your other tokens end.
         */
        put: operations["change_password"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/push": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Get pushes on this device
         * @description The subscription belongs to this token, and replaces any that it had.
         */
        put: operations["subscribe_to_push"];
        post?: never;
        /** Stop pushes to this device */
        delete: operations["unsubscribe_from_push"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My progress at puzzles */
        get: operations["get_puzzle_progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my devices */
        get: operations["list_tokens"];
        put?: never;
        /** Make a token for another device */
        post: operations["create_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description Revokes this token and closes its sockets.
         */
        delete: operations["sign_out"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Sign a device out */
        delete: operations["revoke_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List accounts
         * @description In the order of their usernames.
         */
        get: operations["list_players"];
        put?: never;
        /**
         * Become a player
         * @description You are a guest until you take an account, so keep the token.
         */
        post: operations["create_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a profile */
        get: operations["get_profile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{player}/ratings/{variant}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the history of a rating */
        get: operations["list_past_ratings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/push/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The server's public key for Web Push */
        get: operations["get_push_key"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List puzzles
         * @description In the order of their ids.
         */
        get: operations["list_puzzles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Today's puzzle
         * @description The same for everyone, by the date in UTC.
         */
        get: operations["get_daily_puzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Work out progress from results
         * @description For results that the client has kept, such as a visitor's. With a token they are added to those
         *     that are remembered; without one nothing is stored. An id that names no puzzle is passed over.
         */
        post: operations["add_puzzle_results"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a puzzle */
        get: operations["get_puzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a puzzle
         * @description Any move that wins within the puzzle's plies is right. With a token, `solved` and `wrong` are
         *     remembered.
         */
        post: operations["attempt_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{id}/solution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a puzzle's solution */
        get: operations["get_puzzle_solution"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play out a list of moves
         * @description Stores nothing.
         */
        post: operations["replay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report a player to the moderators */
        post: operations["create_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List waiting rooms
         * @description Newest first: the public ones, and with a token your own private ones and your invitations.
         */
        get: operations["list_rooms"];
        put?: never;
        /**
         * Open a room
         * @description With `computer`, its game has started by the time of the answer.
         */
        post: operations["create_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a room */
        get: operations["get_room"];
        put?: never;
        post?: never;
        /** Cancel my room */
        delete: operations["cancel_room"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decline an invitation */
        post: operations["decline_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take the free seat
         * @description The game starts, and has the room's id. Joining again is harmless.
         */
        post: operations["join_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room}/qr": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A QR code of a room's link */
        get: operations["get_qr_code"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seeks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List waiting seeks */
        get: operations["list_seeks"];
        put?: never;
        /**
         * Seek a game
         * @description Your own socket says when it starts. With a live clock the seek closes 20 s after you last had a
         *     socket or read it.
         */
        post: operations["create_seek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seeks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a seek */
        get: operations["get_seek"];
        put?: never;
        post?: never;
        /** Cancel my seek */
        delete: operations["cancel_seek"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seeks/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept someone's seek */
        post: operations["accept_seek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sessions/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whose link is this
         * @description It doesn't use the link up.
         */
        post: operations["preview_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sessions/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a new password with the recovery code
         * @description The code and all your tokens end.
         */
        post: operations["recover_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sessions/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get my token back from its cookie */
        post: operations["restore_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments
         * @description Newest first: the public ones, and with a token your own private ones.
         */
        get: operations["list_tournaments"];
        put?: never;
        /**
         * Make a tournament
         * @description It needs an account. The organiser plays only by joining.
         */
        post: operations["create_tournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a tournament */
        get: operations["get_tournament"];
        put?: never;
        post?: never;
        /**
         * Cancel my tournament
         * @description Its running games end with no result.
         */
        delete: operations["cancel_tournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export the games or the standings */
        get: operations["export_tournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter a tournament, or come back to it */
        post: operations["join_tournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a tournament
         * @description Your results stay, and your running games are lost.
         */
        post: operations["leave_tournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/pairings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the pairings */
        get: operations["list_pairings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/pairings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a pairing's points
         * @description Its running games end with no result. No rating changes.
         */
        put: operations["correct_pairing"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/players/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a player from my tournament
         * @description They can't enter it again.
         */
        delete: operations["remove_entrant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/qr": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A QR code of a tournament's link */
        get: operations["get_tournament_qr_code"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the standings */
        get: operations["list_standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{t}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start my tournament now */
        post: operations["start_tournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/variants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games on offer */
        get: operations["list_variants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AbortAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abort";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
        };
        /**
         * @description Why a game was aborted, if not by a player's `abort`.
         * @enum {string}
         */
        AbortCause: "first_move" | "absence";
        AcceptAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
            /** @enum {string} */
            what: "draw" | "takeback" | "rematch";
        };
        AccountRequest: {
            /**
             * @description Unique whatever its letter case, and fixed from then on.
             * @example raven
             */
            username: string;
            /** Format: password */
            password: string;
        };
        /** @description The action with this `ref` succeeded. */
        AckMessage: {
            ref: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ack";
        };
        /**
         * @description The names are stored.
         * @enum {string}
         */
        ActName: "ban" | "unban" | "mute" | "unmute" | "reset_name" | "unlock_name" | "reset_username" | "new_recovery_code" | "grant" | "revoke" | "close_report" | "invite" | "revoke_invite";
        ActRequest: {
            act: components["schemas"]["PlayerAct"];
            /** @description For the record, which only moderators read: 1 to 500 characters. */
            why: string;
        };
        ActResult: {
            member: components["schemas"]["Member"];
            /** @description After `new_recovery_code`, and shown this once. */
            recovery_code: string | null;
        };
        /**
         * @example {
         *       "type": "move",
         *       "move": "d1-d2/r@d6",
         *       "version": 0
         *     }
         */
        Action: components["schemas"]["MoveAction"] | components["schemas"]["ResignAction"] | components["schemas"]["AbortAction"] | components["schemas"]["ClaimAction"] | components["schemas"]["OfferAction"] | components["schemas"]["AcceptAction"] | components["schemas"]["DeclineAction"] | components["schemas"]["WithdrawAction"];
        Analysis: {
            move: string;
            /**
             * Format: double
             * @description White's expected result, from -1 to 1.
             */
            score: number;
            /** @description How the computer expects play to go, beginning with `move`. */
            line: string[];
        };
        /**
         * @example {
         *       "variant": "koningsbord",
         *       "moves": [
         *         "d1-d3"
         *       ],
         *       "level": 3
         *     }
         */
        AnalysisRequest: {
            variant: components["schemas"]["VariantName"];
            /** @description The id of one of the game's presets in `/variants`, in place of `options` and `start`. */
            preset?: string | null;
            options?: components["schemas"]["OptionsRequest"] | null;
            start?: string | null;
            moves?: string[] | null;
            /** Format: int32 */
            level?: number | null;
        };
        /** @description Whether the player can't see this client just now, and so should get pushes. */
        AwayInboxRequest: {
            away: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "away";
        };
        Board: components["schemas"]["Steps"] & {
            position: string;
            /**
             * Format: int32
             * @description How many moves have been played.
             */
            ply: number;
            turn: components["schemas"]["SideName"];
            box: components["schemas"]["PawnBox"] | null;
            outcome: components["schemas"]["Outcome"] | null;
        };
        /**
         * @default {
         *       "repetition": "white_loses",
         *       "first_side": "black"
         *     }
         */
        BrandubhOptions: {
            /** @enum {string} */
            repetition: "draw" | "white_loses" | "ignore";
            /** @enum {string} */
            first_side: "white" | "black";
        };
        BrandubhOptionsRequest: {
            repetition?: ("draw" | "white_loses" | "ignore") | null;
            first_side?: ("white" | "black") | null;
        };
        /** @description What a page needs to word a refusal in its own language. */
        Cause: {
            reason?: string;
            values?: {
                [key: string]: unknown;
            };
        };
        ChatLine: {
            /**
             * Format: int32
             * @description It rises with each line of a game.
             */
            number: number;
            by: components["schemas"]["SideName"];
            text: string;
            at: components["schemas"]["Time"];
        };
        /** @enum {string} */
        ChatMode: "free" | "phrases" | "off";
        ChatPage: {
            items: components["schemas"]["ChatLine"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
            mode: components["schemas"]["ChatMode"];
            /** @description All that can be said in the mode `phrases`. */
            phrases: string[];
            /** @description Whether you have turned off this game's chat. */
            muted: boolean;
            /** @description Whether nothing that you say would arrive, because of a mute or a block. */
            silenced: boolean;
        };
        ClaimAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claim";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
        };
        /** @description What a client sends over a room's socket: one hello, then actions, chat and pings. */
        ClientMessage: components["schemas"]["HelloMessage"] | components["schemas"]["PingMessage"] | components["schemas"]["SayMessage"] | components["schemas"]["MoveAction"] | components["schemas"]["ResignAction"] | components["schemas"]["AbortAction"] | components["schemas"]["ClaimAction"] | components["schemas"]["OfferAction"] | components["schemas"]["AcceptAction"] | components["schemas"]["DeclineAction"] | components["schemas"]["WithdrawAction"];
        /** @description As of sending. */
        Clock: {
            /** Format: int64 */
            white_ms: number;
            /** Format: int64 */
            black_ms: number;
            running: components["schemas"]["SideName"] | null;
        };
        /** @description It is your turn, and a fifth of its time is left, or 12 hours if that is less. */
        ClockLowNotice: {
            /** Format: uuid */
            id: string;
            /** Format: int64 */
            left_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_low";
        };
        CloseReportRequest: {
            why?: string | null;
        };
        /** @description A room of yours that was no invitation closed unplayed. */
        ClosedNotice: {
            /** Format: uuid */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "closed";
        };
        Control: {
            /** Format: int32 */
            initial_s: number;
            /** Format: int32 */
            increment_s: number;
        } | {
            /** Format: int32 */
            per_move_s: number;
        } | {
            /** Format: int32 */
            bank_s: number;
            /** Format: int32 */
            increment_s: number;
        };
        ControlRequest: {
            initial_s: number;
            bank_s?: null;
            per_move_s?: null;
            increment_s?: number | null;
        } | {
            initial_s?: null;
            bank_s?: null;
            per_move_s: number;
            increment_s?: null;
        } | {
            initial_s?: null;
            bank_s: number;
            per_move_s?: null;
            increment_s?: number | null;
        };
        /**
         * @default {
         *       "repetition": "white_loses",
         *       "first_side": "black"
         *     }
         */
        CopenhagenOptions: {
            /** @enum {string} */
            repetition: "draw" | "white_loses" | "ignore";
            /** @enum {string} */
            first_side: "white" | "black";
        };
        CopenhagenOptionsRequest: {
            repetition?: ("draw" | "white_loses" | "ignore") | null;
            first_side?: ("white" | "black") | null;
        };
        /**
         * @example {
         *       "points": [
         *         1,
         *         0
         *       ]
         *     }
         */
        CorrectionRequest: {
            /** @description For the pairing's two players, in their order. */
            points: number[];
        };
        DeclineAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
            /** @enum {string} */
            what: "draw" | "takeback" | "rematch";
        };
        /** @description The points from the earlier games of a match or a run of rematches, by the side that each player has now. */
        EarlierGames: {
            /** Format: double */
            white: number;
            /** Format: double */
            black: number;
            mark: components["schemas"]["Mark"] | null;
        };
        /**
         * @description Why a tournament was cancelled, or finished before its last round.
         * @enum {string}
         */
        EarlyEnd: "too_few_players" | "no_pairing_left" | "called_off" | "organiser_left" | "never_started";
        /**
         * @default {
         *       "size": 7,
         *       "pawns_per_colour": 6,
         *       "escape": false
         *     }
         */
        EncircleOptions: {
            size: number;
            pawns_per_colour: number;
            escape: boolean;
        };
        EncircleOptionsRequest: {
            size?: number | null;
            pawns_per_colour?: number | null;
            escape?: boolean | null;
        };
        EndedMessage: {
            /** Format: int32 */
            seq: number;
            outcome: components["schemas"]["Outcome"];
            abort_cause: components["schemas"]["AbortCause"] | null;
            clock: components["schemas"]["Clock"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
        };
        /**
         * @description `barred` is for someone who was removed before the start, and so is in no table.
         * @enum {string}
         */
        EntrantStatus: "playing" | "paused" | "left" | "removed" | "barred";
        /** @enum {string} */
        ErrorCode: "bad_request" | "unauthorized" | "not_a_player" | "not_the_host" | "account_needed" | "not_invited" | "invite_needed" | "forbidden" | "banned" | "name_taken" | "not_found" | "wrong_method" | "too_large" | "rate_limited" | "unavailable" | "room_full" | "room_closed" | "own_room" | "not_started" | "game_over" | "stale" | "not_your_turn" | "no_offer" | "not_allowed" | "illegal_move" | "bad_record" | "internal";
        ErrorMessage: components["schemas"]["Cause"] & {
            code: components["schemas"]["ErrorCode"];
            detail: string;
            ref: string | null;
        } & {
            /** @enum {string} */
            type: "error";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
        };
        ErrorNotice: {
            code: components["schemas"]["ErrorCode"];
            detail: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
        };
        /** @enum {string} */
        FaultKind: "missed_win" | "king_escapes" | "king_captured" | "encircled" | "loses_game" | "loses_soldiers" | "missed_capture" | "opens_route" | "loses_route" | "cramps_king" | "frees_king";
        /** @description Why a move is worse than `best`. */
        FaultReason: {
            kind: components["schemas"]["FaultKind"];
            /**
             * Format: int32
             * @description Of moves, soldiers or squares, according to the kind.
             */
            count: number;
        };
        /**
         * @default {
         *       "repetition": "draw",
         *       "first_side": "black"
         *     }
         */
        FetlarOptions: {
            /** @enum {string} */
            repetition: "draw" | "white_loses" | "ignore";
            /** @enum {string} */
            first_side: "white" | "black";
        };
        FetlarOptionsRequest: {
            repetition?: ("draw" | "white_loses" | "ignore") | null;
            first_side?: ("white" | "black") | null;
        };
        FinishedNotice: {
            /** Format: uuid */
            id: string;
            outcome: components["schemas"]["Outcome"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "finished";
        };
        /** @enum {string} */
        FirstChoice: "lot" | "host" | "guest";
        /** @description What moderators and the operator have decided about a player. */
        Flags: {
            moderator: boolean;
            banned: boolean;
            /** @description They can't chat, or make a tournament. */
            muted: boolean;
            /** @description They can't change their name. */
            name_locked: boolean;
        };
        Game: components["schemas"]["GameItem"] & components["schemas"]["Steps"] & {
            moves: components["schemas"]["PlayedMove"][];
            /** @description The formats in which this game can be exported: `pgn`, and perhaps `otg`. */
            exports: string[];
        };
        /** @description A game without its `moves` and `steps`. */
        GameItem: components["schemas"]["Settings"] & {
            /** Format: uuid */
            id: string;
            /**
             * Format: int32
             * @description Starts at 0, and rises by one with each move and each takeback.
             */
            version: number;
            /**
             * Format: int32
             * @description Rises with every stored change.
             */
            seq: number;
            status: components["schemas"]["GameStatus"];
            imported: boolean;
            /** @description Of an imported game, if its record names one. */
            event: string | null;
            /**
             * Format: date
             * @description The day on which an imported game was played, if its record says.
             */
            date: string | null;
            players: components["schemas"]["Players"];
            position: string;
            /** Format: int32 */
            ply: number;
            turn: components["schemas"]["SideName"];
            box: components["schemas"]["PawnBox"] | null;
            outcome: components["schemas"]["Outcome"] | null;
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: int64
             * @description For how much longer the mover's time stands still after an interruption; 0 if it runs.
             */
            clock_paused_ms: number;
            /**
             * Format: int64
             * @description The time left before a first move's deadline; null if there is none.
             */
            first_move_ms: number | null;
            result: components["schemas"]["ResultName"] | null;
            abort_cause: components["schemas"]["AbortCause"] | null;
            offers: components["schemas"]["Offers"];
            /** Format: uuid */
            rematch_id: string | null;
            /** Format: uuid */
            rematch_of: string | null;
            /** Format: uuid */
            match_id: string | null;
            earlier_games: components["schemas"]["EarlierGames"] | null;
            /** Format: uuid */
            tournament_id: string | null;
            tournament: components["schemas"]["TournamentRound"] | null;
            ratings: components["schemas"]["GameRatings"] | null;
            started_at: components["schemas"]["Time"];
            finished_at: components["schemas"]["Time"] | null;
        };
        GameRatings: {
            white: components["schemas"]["RatingChange"];
            black: components["schemas"]["RatingChange"];
        };
        /** @enum {string} */
        GameStatus: "playing" | "finished";
        /** @description The first message. */
        HelloInboxRequest: {
            token?: string | null;
            away?: boolean | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hello";
        };
        HelloMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hello";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description Without one you are a spectator. */
            token?: string | null;
            /** @description Asks for `host` messages while the room waits. */
            watch_host?: boolean | null;
        };
        /** @description Whether a waiting room's host has a socket; only after a hello with `watch_host`. */
        HostMessage: {
            present: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "host";
        };
        IgnoredLine: {
            /** @description From 1. */
            line: number;
            text: string;
        };
        Imported: components["schemas"]["Game"] | {
            items: components["schemas"]["Game"][];
        };
        /** @description What a client sends over its player's socket. */
        InboxClientMessage: components["schemas"]["HelloInboxRequest"] | components["schemas"]["AwayInboxRequest"] | components["schemas"]["PingInboxRequest"];
        /** @description What the server sends over your own socket. Ignore types that you don't know. */
        InboxMessage: components["schemas"]["InboxNotice"] | components["schemas"]["InvitedNotice"] | components["schemas"]["UninvitedNotice"] | components["schemas"]["OpenedNotice"] | components["schemas"]["ClosedNotice"] | components["schemas"]["StartedNotice"] | components["schemas"]["TurnNotice"] | components["schemas"]["TheirTurnNotice"] | components["schemas"]["OfferedNotice"] | components["schemas"]["UnofferedNotice"] | components["schemas"]["ClockLowNotice"] | components["schemas"]["FinishedNotice"] | components["schemas"]["MeNotice"] | components["schemas"]["PongNotice"] | components["schemas"]["ErrorNotice"];
        /** @description Replaces all that the client knew. Each list has up to 100. */
        InboxNotice: {
            me: components["schemas"]["Player"];
            /** @description Those in play: your turn first, and then the least time first. */
            games: components["schemas"]["GameItem"][];
            invitations: components["schemas"]["Room"][];
            /** @description The waiting rooms that you host. */
            rooms: components["schemas"]["Room"][];
            /** @description Whether a list was cut short. */
            more: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "inbox";
        };
        /** @description Its link is any page of the server with `?invite=CODE`. */
        Invite: {
            code: string;
            /** Format: int32 */
            uses_left: number;
            expires_at: components["schemas"]["Time"];
        };
        InviteRequest: {
            /**
             * Format: int32
             * @description 1 by default.
             */
            uses?: number | null;
            /**
             * Format: int32
             * @description 7 by default.
             */
            days?: number | null;
            /** @description Whom it is for, for the record. */
            why?: string | null;
        };
        InvitedNotice: {
            room: components["schemas"]["Room"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invited";
        };
        JoinRequest: {
            /** @description Your half of the lot. Make it random, and the server can't choose who moves first. */
            nonce?: string | null;
        };
        /**
         * @default {
         *       "lines": [
         *         3,
         *         8
         *       ],
         *       "hostile_edge": true,
         *       "cross_throne": false,
         *       "king_only_doors": false,
         *       "king_capture": "three"
         *     }
         */
        KoningsbordOptions: {
            lines: number[];
            hostile_edge: boolean;
            cross_throne: boolean;
            king_only_doors: boolean;
            /** @enum {string} */
            king_capture: "three" | "surround";
        };
        KoningsbordOptionsRequest: {
            lines?: number[] | null;
            hostile_edge?: boolean | null;
            cross_throne?: boolean | null;
            king_only_doors?: boolean | null;
            king_capture?: ("three" | "surround") | null;
        };
        /** @enum {string} */
        Language: "en" | "nl";
        LinkPreview: {
            player: components["schemas"]["Player"];
        };
        LinkRequest: {
            link: string;
        };
        /** @description The host moves first if the first byte of SHA-256 of `secret:nonce` is even. */
        Lot: {
            /** @description The hex SHA-256 of `secret`. */
            commitment: string;
            /** @description Null until the game starts. */
            secret: string | null;
            nonce: string | null;
        };
        MadeMove: {
            move: string;
            /** @description Squares, a captured king's too. */
            captured: string[];
        };
        /** @description The other side takes the match by winning in fewer moves of its own. */
        Mark: {
            set_by: components["schemas"]["SideName"];
            /** Format: int32 */
            moves: number;
        };
        Match: {
            /**
             * Format: uuid
             * @description That of its first game.
             */
            id: string;
            status: components["schemas"]["GameStatus"];
            /** @description The host, and then the guest. */
            players: components["schemas"]["Player"][];
            games: string[];
            points: number[];
            /**
             * Format: uuid
             * @description A player's id. Null while it goes on, and if it is drawn or was aborted.
             */
            winner: string | null;
        };
        /** @description Your name or username has changed. */
        MeNotice: {
            player: components["schemas"]["Player"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "me";
        };
        /** @description A player, as moderators see them. */
        Member: {
            player: components["schemas"]["Player"];
            flags: components["schemas"]["Flags"];
            created_at: components["schemas"]["Time"] | null;
        };
        MoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
            move: string;
        };
        /** @description A move is safely stored. */
        MovedMessage: components["schemas"]["Board"] & {
            /** Format: int32 */
            seq: number;
            /** Format: int32 */
            version: number;
            by: components["schemas"]["SideName"];
            move: string;
            captured: string[];
            clock: components["schemas"]["Clock"] | null;
            /** Format: int64 */
            first_move_ms: number | null;
        } & {
            /** @enum {string} */
            type: "moved";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "moved";
        };
        NewAccount: {
            player: components["schemas"]["Player"];
            /** @description Shown this once. It sets a new password if the old one is lost. */
            recovery_code: string;
        };
        NewLink: {
            /** @description The secret, for `POST /sessions`. */
            link: string;
            expires_at: components["schemas"]["Time"];
        };
        NewPlayer: {
            player: components["schemas"]["Player"];
            /** @description Shown this once. */
            token: string;
        };
        NewReport: {
            /** Format: uuid */
            id: string;
        };
        NewToken: {
            token: string;
        };
        NewTurn: {
            /** Format: uuid */
            id: string;
            /** Format: int32 */
            version: number;
            position: string;
            /** Format: int32 */
            ply: number;
            turn: components["schemas"]["SideName"];
            clock: components["schemas"]["Clock"] | null;
            /** Format: int64 */
            first_move_ms: number | null;
        };
        OfferAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
            /** @enum {string} */
            what: "draw" | "takeback" | "rematch";
        };
        /** @enum {string} */
        OfferName: "draw" | "takeback" | "rematch";
        OfferedNotice: {
            /** Format: uuid */
            id: string;
            what: components["schemas"]["OfferName"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offered";
        };
        /** @description The side that makes each offer, or null. */
        Offers: {
            draw: components["schemas"]["SideName"] | null;
            takeback: components["schemas"]["SideName"] | null;
            rematch: components["schemas"]["SideName"] | null;
        };
        OffersMessage: components["schemas"]["Offers"] & {
            /** Format: int32 */
            seq: number;
            by: components["schemas"]["SideName"] | null;
        } & {
            /** @enum {string} */
            type: "offers";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offers";
        };
        /** @description You opened a room, or sent an invitation. */
        OpenedNotice: {
            room: components["schemas"]["Room"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "opened";
        };
        /** @description Every option of the game, the defaults too. */
        Options: components["schemas"]["EncircleOptions"] | components["schemas"]["KoningsbordOptions"] | components["schemas"]["CopenhagenOptions"] | components["schemas"]["FetlarOptions"] | components["schemas"]["BrandubhOptions"] | components["schemas"]["TablutOptions"];
        /** @description Options of the game that `variant` names. The rest keep their defaults. */
        OptionsRequest: components["schemas"]["EncircleOptionsRequest"] | components["schemas"]["KoningsbordOptionsRequest"] | components["schemas"]["CopenhagenOptionsRequest"] | components["schemas"]["FetlarOptionsRequest"] | components["schemas"]["BrandubhOptionsRequest"] | components["schemas"]["TablutOptionsRequest"];
        Outcome: {
            winner: components["schemas"]["SideName"] | null;
            reason: components["schemas"]["ReasonName"];
        };
        Page_GameItem: {
            items: components["schemas"]["GameItem"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Invite: {
            items: components["schemas"]["Invite"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Member: {
            items: components["schemas"]["Member"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Pairing: {
            items: components["schemas"]["Pairing"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_PastRating: {
            items: components["schemas"]["PastRating"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Profile: {
            items: components["schemas"]["Profile"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Puzzle: {
            items: components["schemas"]["Puzzle"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Ranked: {
            items: components["schemas"]["Ranked"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_RecordedAct: {
            items: components["schemas"]["RecordedAct"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Report: {
            items: components["schemas"]["Report"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Room: {
            items: components["schemas"]["Room"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Seek: {
            items: components["schemas"]["Seek"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Standing: {
            items: components["schemas"]["Standing"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Page_Tournament: {
            items: components["schemas"]["Tournament"][];
            /** @description The `cursor` for the next page, or null at the end. */
            next: string | null;
        };
        Pairing: {
            /** Format: uuid */
            id: string;
            /** Format: int32 */
            round: number;
            /** @description Two ids. The first has white in the first game, and the second is null for a bye. */
            players: (string | null)[];
            /** @description In a large round the last boards get their first game a second or two late. */
            games: string[];
            /** @description Null until all its games are counted. */
            points: number[] | null;
            /** @description Whether the organiser set the points. */
            corrected: boolean;
        };
        PasswordRequest: {
            /** Format: password */
            old: string;
            /** Format: password */
            new: string;
        };
        /** @description A rating as it was after one game. */
        PastRating: {
            /**
             * Format: uuid
             * @description Null for a private game, but to the player.
             */
            game_id: string | null;
            at: components["schemas"]["Time"];
            /** Format: int64 */
            rating: number;
            /** Format: int64 */
            deviation: number;
        };
        PawnBox: {
            [key: string]: number;
        };
        PingInboxRequest: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
        };
        PingMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
        };
        PlayedMove: components["schemas"]["MadeMove"] & {
            at: components["schemas"]["Time"] | null;
            /**
             * Format: int64
             * @description The mover's time after the move; null with no clock.
             */
            left_ms: number | null;
        };
        Player: {
            /**
             * Format: uuid
             * @description Null for the players of an imported game.
             */
            id: string | null;
            /** @description Empty once deleted or blanked. */
            name: string;
            /** @description Null for a guest. */
            username: string | null;
            /** @description The player says that it is a program. */
            bot: boolean;
            /**
             * Format: int32
             * @description The level, if this is the server's own computer.
             */
            computer: number | null;
            /** @description The player has left for good. */
            deleted: boolean;
        };
        /**
         * @description `reset_name` blanks the name and locks it. `reset_username` gives a neutral one to sign in with.
         * @enum {string}
         */
        PlayerAct: "ban" | "unban" | "mute" | "unmute" | "reset_name" | "unlock_name" | "reset_username" | "new_recovery_code";
        /** @description Beside `player`, a field for each kind of thing that is kept, such as `devices` and `puzzles`. */
        PlayerExport: {
            player: components["schemas"]["Player"];
        } & {
            [key: string]: unknown;
        };
        /**
         * @description 1 to 32 characters once trimmed, in any script, with no control characters. Not unique.
         * @example Raven
         */
        PlayerName: string;
        /** @description Of the public games that were played here to a result. */
        PlayerRecord: {
            /** Format: int64 */
            won: number;
            /** Format: int64 */
            drawn: number;
            /** Format: int64 */
            lost: number;
        };
        PlayerRequest: {
            name: components["schemas"]["PlayerName"];
            /** @description Say true if you are a program. */
            bot?: boolean | null;
            /** @description The code of an invite. Only a closed server looks at it. */
            invite?: string | null;
        };
        Players: {
            white: components["schemas"]["Player"];
            black: components["schemas"]["Player"];
        };
        PongMessage: {
            /** @description Given, as true, only while nothing can be stored, and so all clocks stand still. */
            paused?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        PongNotice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        Presence: {
            white: boolean;
            black: boolean;
            spectators: number;
            /**
             * Format: int64
             * @description How long until the side that is not on move may claim the win; null if it has no prospect.
             */
            claim_in_ms: number | null;
            /**
             * Format: int64
             * @description For how much longer the mover's time stands still; 0 if it runs.
             */
            clock_paused_ms: number;
        };
        PresenceMessage: components["schemas"]["Presence"] & {
            /** @enum {string} */
            type: "presence";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "presence";
        };
        Preset: {
            id: string;
            name: string;
            options: components["schemas"]["Options"];
            start: string;
            /**
             * Format: double
             * @description White's share of the points when the computer plays itself.
             */
            white_score: number;
        };
        /** @description A game as an import would store it. */
        Preview: {
            variant: components["schemas"]["VariantName"];
            options: components["schemas"]["Options"];
            start: string;
            moves: string[];
            /** @description After the last move. */
            position: string;
            result: components["schemas"]["ResultName"] | null;
            players: components["schemas"]["PreviewPlayers"];
            event: string | null;
            /** Format: date */
            date: string | null;
            /** @description The lines that were passed over as prose. */
            ignored: components["schemas"]["IgnoredLine"][];
        };
        PreviewPlayers: {
            white: components["schemas"]["Player"];
            black: components["schemas"]["Player"];
        };
        Previews: {
            /** @description One for each game in the text. */
            items: components["schemas"]["Preview"][];
        };
        /** @description An RFC 9457 problem. */
        Problem: {
            title: string;
            /** Format: int32 */
            status: number;
            code: components["schemas"]["ErrorCode"];
            /** @description Tells a person what to change. */
            detail: string;
            /** @description Where a page has words of its own for the refusal: a stable word for what `detail` says. */
            reason?: string | null;
            values?: components["schemas"]["ProblemValues"] | null;
            /**
             * Format: int32
             * @description Only in an error about one move of a list: the number of moves before it.
             */
            ply?: number | null;
        };
        ProblemValues: {
            [key: string]: unknown;
        };
        Profile: {
            player: components["schemas"]["Player"];
            created_at: components["schemas"]["Time"] | null;
            /** @description Whether they have a socket open. */
            online: boolean;
            record: components["schemas"]["PlayerRecord"];
            /** @description By the id of each game that they have a result in. */
            record_by_variant: {
                [key: string]: components["schemas"]["PlayerRecord"];
            };
            /** @description One for each game that they have played rated, the most played first. */
            ratings: components["schemas"]["Rating"][];
            /** @description Whether you follow them. */
            following: boolean;
            /** @description Whether you have blocked them. */
            blocked: boolean;
        };
        /** @description How far a review has come, in plies. */
        Progress: {
            done: number;
            total: number;
        };
        PushKey: {
            /** @description In base64url, for a browser's `applicationServerKey`. */
            key: string;
        };
        /** @description A browser's `PushSubscription`. Its other fields, such as `expirationTime`, are ignored. */
        PushSubscription: {
            /** @description HTTPS, at one of the server's `--push-hosts`. */
            endpoint: string;
            keys: components["schemas"]["PushSubscriptionKeys"];
            language?: components["schemas"]["Language"] | null;
        };
        /** @description In base64url. */
        PushSubscriptionKeys: {
            p256dh: string;
            auth: string;
        };
        /** @description The side to move wins by force in `plies`, and in no fewer. */
        Puzzle: {
            id: string;
            variant: components["schemas"]["VariantName"];
            options: components["schemas"]["Options"];
            position: string;
            turn: components["schemas"]["SideName"];
            /**
             * Format: int32
             * @description The moves of both sides: 1, 3 or 5.
             */
            plies: number;
            /** Format: int32 */
            level: number;
        };
        PuzzleAttempt: {
            /** @enum {string} */
            status: "solved" | "wrong" | "continue";
            /** @description With `continue`, the best defence. */
            reply: string | null;
        };
        PuzzleAttemptRequest: {
            /** @description The whole line so far, with the replies, ending on your own move. */
            moves: string[];
        };
        PuzzleProgress: {
            variants: components["schemas"]["VariantProgress"][];
            /** @description One for each puzzle that was tried, the oldest first. */
            results: components["schemas"]["PuzzleResult"][];
        };
        PuzzleProgressRequest: {
            /** @description The oldest first. */
            results?: components["schemas"]["PuzzleResult"][] | null;
        };
        PuzzleResult: {
            id: string;
            /**
             * @description `solved` at the first try, `missed`, or `retried`: missed first and solved later.
             * @enum {string}
             */
            result: "solved" | "missed" | "retried";
        };
        PuzzleSolution: {
            /** @description One winning line, against the best defence. */
            moves: string[];
        };
        Ranked: {
            /** Format: int32 */
            rank: number;
            player: components["schemas"]["Player"];
            rating: components["schemas"]["Rating"];
        };
        Rating: {
            variant: components["schemas"]["VariantName"];
            /** Format: int64 */
            rating: number;
            /**
             * Format: int64
             * @description It grows in idle time.
             */
            deviation: number;
            /** Format: int32 */
            games: number;
            /** @description Whether the deviation is over 110. Such a rating is on no leaderboard. */
            provisional: boolean;
        };
        RatingChange: {
            /**
             * Format: int64
             * @description Until the result is counted, the player's rating as it is now.
             */
            before: number;
            /**
             * Format: int64
             * @description Null until the result is counted.
             */
            after: number | null;
            /** @description Whether the later of the two is. */
            provisional: boolean;
            stakes: components["schemas"]["Stakes"] | null;
        };
        /** @enum {string} */
        ReasonName: "encircled" | "box_empty" | "king_captured" | "king_escaped" | "no_moves" | "repetition" | "move_limit" | "ring" | "exit_fort" | "resigned" | "timeout" | "abandoned" | "agreed" | "aborted" | "recorded";
        /**
         * Format: binary
         * @description The bytes of a file that holds records.
         */
        RecordFile: string;
        RecordedAct: {
            /** Format: uuid */
            id: string;
            by: components["schemas"]["Player"] | null;
            player: components["schemas"]["Player"] | null;
            act: components["schemas"]["ActName"];
            why: string;
            at: components["schemas"]["Time"];
        };
        RecoveredAccount: {
            player: components["schemas"]["Player"];
            token: string;
            /** @description It replaces the one that was used. */
            recovery_code: string;
        };
        RecoveryRequest: {
            username: string;
            recovery_code: string;
            /**
             * Format: password
             * @description The new one.
             */
            password: string;
        };
        RematchMessage: {
            /** Format: int32 */
            seq: number;
            /**
             * Format: uuid
             * @description The new game, which has a socket of its own.
             */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch";
        };
        RenameRequest: {
            name: components["schemas"]["PlayerName"];
        };
        /**
         * @example {
         *       "variant": "koningsbord",
         *       "moves": [
         *         "d1-d3"
         *       ]
         *     }
         */
        ReplayRequest: {
            variant: components["schemas"]["VariantName"];
            /** @description The id of one of the game's presets in `/variants`, in place of `options` and `start`. */
            preset?: string | null;
            options?: components["schemas"]["OptionsRequest"] | null;
            start?: string | null;
            moves?: string[] | null;
            /** @description Adds `legal` to the answer. */
            legal?: boolean | null;
        };
        Replayed: components["schemas"]["Board"] & {
            moves: components["schemas"]["MadeMove"][];
            /** @description Every legal move, in full. Only if the request asked for it. */
            legal?: string[];
        };
        Report: {
            /** Format: uuid */
            id: string;
            open: boolean;
            reporter: components["schemas"]["Player"];
            player: components["schemas"]["Player"];
            flags: components["schemas"]["Flags"];
            /** @description The player's name when the report was made. */
            reported_as: string;
            /** Format: uuid */
            game: string | null;
            /** @description Of that game, if the reporter played in it. */
            chat: components["schemas"]["ChatLine"][];
            text: string;
            created_at: components["schemas"]["Time"];
        };
        /**
         * @example {
         *       "player": "raven",
         *       "text": "Rude in the chat"
         *     }
         */
        ReportRequest: {
            /** @description Their id or username. */
            player: string;
            /**
             * Format: uuid
             * @description A game of theirs. If you played in it, moderators get to read its chat.
             */
            game?: string | null;
            /** @description 1 to 1,000 characters. */
            text: string;
        };
        ResignAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
        };
        /** @enum {string} */
        ResultName: "white" | "black" | "draw";
        Review: {
            /**
             * Format: int32
             * @description The version of the computer that made it.
             */
            engine: number;
            /**
             * Format: int32
             * @description The ply of the loser's move that cost most. Null if nobody lost, or the loser never moved.
             */
            turning_point: number | null;
            items: components["schemas"]["ReviewItem"][];
        };
        ReviewAttempt: {
            /** @description Whether the move is about as good as the review's `best`. */
            good: boolean;
            /**
             * Format: double
             * @description White's expected result after the move, from -1 to 1.
             */
            score: number;
            reason: components["schemas"]["FaultReason"] | null;
        };
        /**
         * @example {
         *       "ply": 1,
         *       "move": "d1-d2/r@b7"
         *     }
         */
        ReviewAttemptRequest: {
            /** @description Of the move to replace: 1 for the first. */
            ply: number;
            move: string;
        };
        ReviewItem: {
            /**
             * Format: int32
             * @description 1 for the first move.
             */
            ply: number;
            move: string;
            /**
             * Format: double
             * @description White's expected result after the move, from -1 to 1.
             */
            score: number;
            /** @description What the computer would have played. */
            best: string;
            verdict: components["schemas"]["VerdictName"] | null;
            reason: components["schemas"]["FaultReason"] | null;
        };
        Room: components["schemas"]["Settings"] & {
            /** Format: uuid */
            id: string;
            /** @description Eight characters to read aloud. */
            code: string;
            status: components["schemas"]["RoomStatus"];
            first: components["schemas"]["FirstChoice"];
            host: components["schemas"]["Player"];
            invitee: components["schemas"]["Player"] | null;
            /** @description Whether the invitee closed it. */
            declined: boolean;
            created_at: components["schemas"]["Time"];
        };
        /**
         * @example {
         *       "variant": "encircle"
         *     }
         */
        RoomRequest: {
            variant: components["schemas"]["VariantName"];
            /** @description The id of one of the game's presets in `/variants`, in place of `options` and `start`. */
            preset?: string | null;
            options?: components["schemas"]["OptionsRequest"] | null;
            /** @description A position to begin from. */
            start?: string | null;
            time_control?: components["schemas"]["ControlRequest"] | null;
            visibility?: components["schemas"]["Visibility"] | null;
            first?: components["schemas"]["FirstChoice"] | null;
            /**
             * Format: int32
             * @description The level of the computer, which takes the guest's seat at once.
             */
            computer?: number | null;
            /** @description The id or username of the one player who may take the seat. */
            invitee?: string | null;
            /** @description It needs two accounts, a preset's setup and a clock. */
            rated?: boolean | null;
            /** @description Two games, the second with the sides swapped. */
            match?: boolean | null;
        };
        /** @enum {string} */
        RoomStatus: "waiting" | "started" | "closed";
        /** @description For the two players alone. */
        SaidMessage: components["schemas"]["ChatLine"] & {
            /** @enum {string} */
            type: "said";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "said";
        };
        SayMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "say";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            text: string;
        };
        Seek: components["schemas"]["Setup"] & {
            /** Format: uuid */
            id: string;
            status: components["schemas"]["SeekStatus"];
            player: components["schemas"]["Player"];
            /** @description Whether it also meets programs. */
            bots: boolean;
            /**
             * Format: int64
             * @description The player's in this game when the seek was made, or a newcomer's.
             */
            rating: number;
            /**
             * Format: uuid
             * @description Null until it is paired.
             */
            game_id: string | null;
            created_at: components["schemas"]["Time"];
        };
        /**
         * @example {
         *       "variant": "brandubh",
         *       "time_control": {
         *         "initial_s": 300,
         *         "increment_s": 3
         *       }
         *     }
         */
        SeekRequest: {
            variant: components["schemas"]["VariantName"];
            /** @description The id of one of the game's presets in `/variants`, in place of `options` and `start`. */
            preset?: string | null;
            options?: components["schemas"]["OptionsRequest"] | null;
            start?: string | null;
            time_control?: components["schemas"]["ControlRequest"] | null;
            /** @description It needs an account, a preset's setup and a clock. */
            rated?: boolean | null;
            /** @description Also meet players that are programs. */
            bots?: boolean | null;
        };
        /** @enum {string} */
        SeekStatus: "waiting" | "paired" | "closed";
        /** @description What the server sends over a room's socket. Ignore types that you don't know. */
        ServerMessage: components["schemas"]["WaitingMessage"] | components["schemas"]["HostMessage"] | components["schemas"]["StateMessage"] | components["schemas"]["MovedMessage"] | components["schemas"]["EndedMessage"] | components["schemas"]["OffersMessage"] | components["schemas"]["RematchMessage"] | components["schemas"]["PresenceMessage"] | components["schemas"]["SaidMessage"] | components["schemas"]["AckMessage"] | components["schemas"]["ErrorMessage"] | components["schemas"]["PongMessage"];
        /**
         * @description A `username` with its `password`, or a `link`.
         * @example {
         *       "username": "raven",
         *       "password": "two kings and a board"
         *     }
         */
        SessionRequest: {
            username?: string | null;
            /** Format: password */
            password?: string | null;
            /** @description From `POST /me/links`. */
            link?: string | null;
        };
        /** @description What a room and its game have in common. */
        Settings: components["schemas"]["Setup"] & {
            visibility: components["schemas"]["Visibility"];
            /** @description Whether it is one of two games, with the sides swapped. */
            match: boolean;
            lot: components["schemas"]["Lot"] | null;
        };
        /** @description The game that is to be played. */
        Setup: {
            variant: components["schemas"]["VariantName"];
            options: components["schemas"]["Options"];
            start: string;
            /** @description The id of the preset that has these options and this start, if one does. */
            preset: string | null;
            time_control: components["schemas"]["Control"] | null;
            rated: boolean;
        };
        /** @enum {string} */
        SideName: "white" | "black";
        /** @description What each result would add to the rating. */
        Stakes: {
            /** Format: int64 */
            win: number;
            /** Format: int64 */
            draw: number;
            /** Format: int64 */
            loss: number;
        };
        Standing: {
            /**
             * Format: int32
             * @description Those who are level on both figures share it.
             */
            rank: number;
            player: components["schemas"]["Player"];
            /** Format: double */
            points: number;
            /**
             * Format: double
             * @description Sonneborn-Berger.
             */
            tiebreak: number;
            /** @description Whether `entry` is anything but `playing`. */
            withdrawn: boolean;
            entry: components["schemas"]["EntrantStatus"];
        };
        StartedNotice: {
            game: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
        };
        /** @description Replaces all that the client knew. */
        StateMessage: {
            you: components["schemas"]["SideName"] | null;
            game: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "state";
        };
        Steps: {
            /**
             * @description Where each piece of the side to move may go; empty once the game is over. In Encircle it is
             *     the king's part of the turn, and a target that holds a pawn is an escape.
             */
            steps: {
                [key: string]: string[];
            };
        };
        /**
         * @default {
         *       "repetition": "white_loses",
         *       "first_side": "black"
         *     }
         */
        TablutOptions: {
            /** @enum {string} */
            repetition: "draw" | "white_loses" | "ignore";
            /** @enum {string} */
            first_side: "white" | "black";
        };
        TablutOptionsRequest: {
            repetition?: ("draw" | "white_loses" | "ignore") | null;
            first_side?: ("white" | "black") | null;
        };
        TheirTurnNotice: components["schemas"]["NewTurn"] & {
            /** @enum {string} */
            type: "their_turn";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "their_turn";
        };
        /**
         * Format: date-time
         * @description RFC 3339, in UTC.
         */
        Time: string;
        /** @description One of your devices. */
        Token: {
            id: string;
            /** @description The browser and the system that it was made for, or the program. It may be empty. */
            label: string;
            created_at: components["schemas"]["Time"] | null;
            used_at: components["schemas"]["Time"] | null;
            /** @description Whether this request came with it. */
            current: boolean;
        };
        Tokens: {
            /** @description The 200 that were used last. */
            items: components["schemas"]["Token"][];
        };
        Tournament: components["schemas"]["Setup"] & {
            /** Format: uuid */
            id: string;
            /** @description Eight characters to read aloud. */
            code: string;
            name: string;
            status: components["schemas"]["TournamentStatus"];
            format: components["schemas"]["TournamentFormat"];
            organiser: components["schemas"]["Player"];
            visibility: components["schemas"]["Visibility"];
            /** Format: int32 */
            games_per_pairing: number;
            /**
             * Format: int32
             * @description Null until it starts, unless the organiser chose it.
             */
            rounds: number | null;
            /**
             * Format: int32
             * @description The last that has begun; 0 before the first.
             */
            round: number;
            /** Format: int32 */
            pause_s: number;
            starts_at: components["schemas"]["Time"] | null;
            /**
             * Format: int32
             * @description How many have entered.
             */
            players: number;
            /**
             * Format: int64
             * @description Until it starts by itself, or until the next round; null if neither is being waited for.
             */
            next_round_in_ms: number | null;
            takes_newcomers: boolean;
            ended_early: components["schemas"]["EarlyEnd"] | null;
            entry: components["schemas"]["EntrantStatus"] | null;
            /**
             * Format: int32
             * @description Rises with every change to it, its standings or its pairings.
             */
            version: number;
            created_at: components["schemas"]["Time"];
        };
        /** @enum {string} */
        TournamentFormat: "round_robin" | "swiss";
        /**
         * @example {
         *       "name": "Club night",
         *       "format": "swiss",
         *       "variant": "brandubh",
         *       "time_control": {
         *         "initial_s": 300
         *       }
         *     }
         */
        TournamentRequest: {
            /** @description 1 to 60 characters. */
            name: string;
            format: components["schemas"]["TournamentFormat"];
            variant: components["schemas"]["VariantName"];
            time_control: components["schemas"]["ControlRequest"];
            /** @description The id of one of the game's presets in `/variants`, in place of `options` and `start`. */
            preset?: string | null;
            options?: components["schemas"]["OptionsRequest"] | null;
            start?: string | null;
            rated?: boolean | null;
            visibility?: components["schemas"]["Visibility"] | null;
            /**
             * Format: int32
             * @description By default 2, unless the setup is a preset that is measured as even.
             */
            games_per_pairing?: number | null;
            /**
             * Format: int32
             * @description For a Swiss. By default it follows from the number of players.
             */
            rounds?: number | null;
            /**
             * Format: int32
             * @description Between rounds; 30 by default.
             */
            pause_s?: number | null;
            /**
             * Format: date-time
             * @description Without it, the organiser starts it.
             */
            starts_at?: string | null;
        };
        TournamentRound: {
            name: string;
            /** Format: int32 */
            round: number;
        };
        /** @enum {string} */
        TournamentStatus: "open" | "running" | "finished" | "cancelled";
        /** @description It has become your turn. */
        TurnNotice: components["schemas"]["NewTurn"] & {
            /** @enum {string} */
            type: "turn";
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn";
        };
        /** @description An invitation for you or from you closed unplayed. */
        UninvitedNotice: {
            /** Format: uuid */
            id: string;
            declined: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "uninvited";
        };
        /** @description An offer that was made to you no longer stands. */
        UnofferedNotice: {
            /** Format: uuid */
            id: string;
            what: components["schemas"]["OfferName"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unoffered";
        };
        VariantItem: {
            id: components["schemas"]["VariantName"];
            name: string;
            /** @description The defaults. */
            options: components["schemas"]["Options"];
            start: string;
            /** @description The recommended one first. */
            presets: components["schemas"]["Preset"][];
        };
        /** @enum {string} */
        VariantName: "encircle" | "koningsbord" | "copenhagen" | "fetlar" | "brandubh" | "tablut";
        VariantProgress: {
            variant: components["schemas"]["VariantName"];
            /** Format: int32 */
            level: number;
            solved: number;
            total: number;
            next: components["schemas"]["Puzzle"] | null;
        };
        Variants: {
            items: components["schemas"]["VariantItem"][];
        };
        /** @enum {string} */
        VerdictName: "mistake" | "blunder";
        /** @enum {string} */
        Visibility: "public" | "private";
        /** @description After the hello, if the room waits. */
        WaitingMessage: {
            room: components["schemas"]["Room"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "waiting";
        };
        WithdrawAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "withdraw";
            /** @description Over a socket, comes back in the `ack` or `error`. */
            ref?: string | null;
            /** @description The game's version as you last saw it. It makes a move safe to send again. */
            version?: number | null;
            /** @enum {string} */
            what: "draw" | "takeback" | "rematch";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    list_acts: {
        parameters: {
            query?: {
                /** @description Only those about this player. */
                player?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of acts, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RecordedAct"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_invites: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of invites, the longest lasting first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Invite"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_invite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["InviteRequest"] | null;
            };
        };
        responses: {
            /** @description The invite */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It works no more */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_invite_qr_code: {
        parameters: {
            query: {
                /**
                 * @description Where players reach this server, which behind a proxy it can't know itself.
                 * @example https://play.example.org
                 */
                origin: string;
            };
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_members: {
        parameters: {
            query?: {
                /** @description An id, or how a name or a username begins, in any letter case. */
                q?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Member"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    act_on_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActRequest"];
            };
        };
        responses: {
            /** @description The player after the act */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActResult"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_reports: {
        parameters: {
            query?: {
                /** @description False gives the closed ones. */
                open?: boolean;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of reports */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Report"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    close_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CloseReportRequest"] | null;
            };
        };
        responses: {
            /** @description Closed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnalysisRequest"];
            };
        };
        responses: {
            /** @description The computer's choice */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_games: {
        parameters: {
            query?: {
                /** @description Only this player's. */
                player?: string;
                /** @description With `player`: only the games between the two. */
                opponent?: string;
                rated?: boolean;
                /** @description Only this tournament's, also if it is private. */
                tournament?: string;
                variant?: components["schemas"]["VariantName"];
                status?: "playing" | "finished";
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_GameItem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_game: {
        parameters: {
            query?: {
                /** @description For a record that doesn't name its game. */
                variant?: components["schemas"]["VariantName"];
                /** @description Store nothing, and answer with what was read. */
                dry_run?: boolean;
                /** @description Take every game in the text, all or none. */
                many?: boolean;
                /** @description The text's encoding, in place of the content type's. A byte-order mark overrules both. */
                charset?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["RecordFile"];
                /**
                 * @example Brandubh
                 *     1. d2-b2 d3-f3
                 *     Black resigned
                 */
                "text/plain": string;
            };
        };
        responses: {
            /** @description With `dry_run`: what would be stored */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Previews"];
                };
            };
            /** @description What was stored: finished and private */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Action"];
            };
        };
        responses: {
            /** @description The game after the action */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_chat: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of lines */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPage"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mute_chat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is off */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unmute_chat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You don't keep it off */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_game: {
        parameters: {
            query?: {
                format?: "pgn" | "otg";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-chess-pgn": string;
                    "text/plain": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_position: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                ply: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board; the last has the game's outcome */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_review: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One item for each move */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    attempt_better_move: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReviewAttemptRequest"];
            };
        };
        responses: {
            /** @description The computer's judgement */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewAttempt"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_review_progress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Plies done, and in all */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_leaderboard: {
        parameters: {
            query?: {
                /** @description The programs' board, in place of the people's. */
                bot?: boolean;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                variant: components["schemas"]["VariantName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of the leaderboard */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Ranked"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rename_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameRequest"];
            };
        };
        responses: {
            /** @description You, renamed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_account: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountRequest"];
            };
        };
        responses: {
            /** @description You, and your recovery code */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewAccount"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_blocks: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of profiles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Profile"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    block_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are blocked */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblock_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They aren't blocked */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_cookie: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cookie is set */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You, and a field for each feature */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerExport"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_flags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your flags */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flags"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_follows: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of profiles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Profile"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    follow_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You follow them */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unfollow_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You don't follow them */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_my_games: {
        parameters: {
            query?: {
                format?: "pgn" | "ndjson";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-chess-pgn": string;
                    "application/x-ndjson": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_invitations: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rooms, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Room"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewLink"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordRequest"];
            };
        };
        responses: {
            /** @description Changed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    subscribe_to_push: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSubscription"];
            };
        };
        responses: {
            /** @description Subscribed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unsubscribe_from_push: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description This token has no subscription */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_puzzle_progress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your levels, results and next puzzles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleProgress"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_tokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each token */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new token */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sign_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Signed out */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the list of your devices */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Signed out */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_players: {
        parameters: {
            query?: {
                /** @description How the username begins, in any letter case. */
                q?: string;
                bot?: boolean;
                online?: boolean;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of profiles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Profile"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_player: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerRequest"];
            };
        };
        responses: {
            /** @description The player and their token */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_profile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_past_ratings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description Their id or username */
                player: string;
                variant: components["schemas"]["VariantName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of ratings, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PastRating"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_push_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_puzzles: {
        parameters: {
            query?: {
                variant?: components["schemas"]["VariantName"];
                level?: number;
                /** @description 1, 3 or 5. */
                plies?: number;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of puzzles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Puzzle"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_daily_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The puzzle */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_puzzle_results: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PuzzleProgressRequest"] | null;
            };
        };
        responses: {
            /** @description The levels, results and next puzzles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleProgress"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The puzzle */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    attempt_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PuzzleAttemptRequest"];
            };
        };
        responses: {
            /** @description The judgement */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleAttempt"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_puzzle_solution: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The moves of both sides */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleSolution"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replay: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplayRequest"];
            };
        };
        responses: {
            /** @description The board after the moves */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replayed"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReportRequest"];
            };
        };
        responses: {
            /** @description It is stored */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewReport"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_rooms: {
        parameters: {
            query?: {
                /** @description Only this host's. */
                player?: string;
                /** @description Leaves the rooms of hosts who aren't online out of each page, which may then be short. */
                present?: boolean;
                variant?: components["schemas"]["VariantName"];
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rooms */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Room"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_room: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoomRequest"];
            };
        };
        responses: {
            /** @description The room */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code */
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code */
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Closed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    decline_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code */
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Closed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    join_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code */
                room: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["JoinRequest"] | null;
            };
        };
        responses: {
            /** @description The game */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_qr_code: {
        parameters: {
            query: {
                /**
                 * @description Where players reach this server, which behind a proxy it can't know itself.
                 * @example https://play.example.org
                 */
                origin: string;
            };
            header?: never;
            path: {
                /** @description Its id or code */
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_seeks: {
        parameters: {
            query?: {
                /** @description Only this player's. */
                player?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of seeks, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Seek"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_seek: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeekRequest"];
            };
        };
        responses: {
            /** @description The seek, or the same one that was waiting */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_seek: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The seek */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_seek: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is closed, and gets no game */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    accept_seek: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A seek of your own, paired with theirs */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionRequest"];
            };
        };
        responses: {
            /** @description You, and a new token */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LinkRequest"];
            };
        };
        responses: {
            /** @description Whom it would sign in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkPreview"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recover_account: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecoveryRequest"];
            };
        };
        responses: {
            /** @description You, a new token and a new code */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveredAccount"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restore_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You, and your token */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            /** @description There is nothing to restore */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_tournaments: {
        parameters: {
            query?: {
                status?: components["schemas"]["TournamentStatus"];
                /** @description Only those that this player has entered or organises. */
                player?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tournaments */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TournamentRequest"];
            };
        };
        responses: {
            /** @description The tournament */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Cancelled */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_tournament: {
        parameters: {
            query?: {
                format?: "pgn" | "csv";
                /** @description For `csv`: `nl` gives semicolons and decimal commas. */
                lang?: "en" | "nl";
            };
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games as PGN, or the standings as CSV */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-chess-pgn": string;
                    "text/csv": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    join_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leave_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_pairings: {
        parameters: {
            query?: {
                round?: number;
                /** @description Only this player's. */
                player?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of pairings, by round and board */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Pairing"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    correct_pairing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CorrectionRequest"];
            };
        };
        responses: {
            /** @description The pairing */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pairing"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remove_entrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
                /** @description Their id or username */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_tournament_qr_code: {
        parameters: {
            query: {
                /**
                 * @description Where players reach this server, which behind a proxy it can't know itself.
                 * @example https://play.example.org
                 */
                origin: string;
            };
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_standings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of standings, the best first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Standing"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_tournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its id or code. */
                t: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_variants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each game with its defaults and presets */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Variants"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A refusal; `code` says which, and `detail` why */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
