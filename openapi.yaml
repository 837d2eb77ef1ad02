openapi: 3.1.0
info:
  title: Tilewise
  version: 1.2.0
  summary: Exact answers for grid games, over HTTP.
  description: >-
    Post a board as JSON and get back where to put a bomb, where a unit can move, how a fight can
    end, what the AI should do, or how many shortest solutions a swap puzzle has.


    The body is read as JSON whatever its `Content-Type`. `null` means absent, `5.0` is 5, and an
    unknown field is an error. Names from a fixed list match in any letter case. A number below its
    range is `invalid_request`; above it, `limit_exceeded`.


    The same request gets the same reply, unless the reply says that time ran out. Between releases,
    replies may gain fields, error codes and score terms, and these may change: the choice among
    equally good paths or plans, the moves of the `greedy` and `search` policies, and the simulator's dice.
  license: {name: MIT, identifier: MIT}
servers:
  - {url: /, description: The server that this document came from}
security: []
tags:
  - {name: Bombs, description: Bombs that fire along rows and columns.}
  - {name: Tactics, description: Turn-based battles on a grid.}
  - {name: Swaps, description: Puzzles solved by swapping neighbouring tokens.}
  - {name: Levels, description: Files from map editors.}
  - {name: Service, description: 'Batches, limits, health and pages.'}

paths:
  /v1/bomb/placement:
    post:
      operationId: bombPlacement
      tags: [Bombs]
      summary: Where does one bomb kill most?
      description: Placements rank by most kills, most blocks, fewest steps from `start`, then reading order.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlacementRequest'}
            example:
              grid: ['G..G', '#.#.', 'G..B']
              start: {x: 1, 'y': 1}
              fuse: 2
      responses:
        '200':
          description: The best placements.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlacementReply'}
              example:
                candidates: 3
                placements: [{x: 2, 'y': 0, kills: 2, blocks: 0, steps: 2}]
                best:
                  x: 2
                  'y': 0
                  kills: 2
                  blocks: 0
                  steps: 2
                  enemies: [{x: 0, 'y': 0}, {x: 3, 'y': 0}]
                  path: [{x: 1, 'y': 1}, {x: 1, 'y': 0}, {x: 2, 'y': 0}]
                  escape: [{x: 2, 'y': 0}, {x: 1, 'y': 0}, {x: 1, 'y': 1}]
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/bomb/plan:
    post:
      operationId: bombPlan
      tags: [Bombs]
      summary: Where do several bombs go, and how few clear the board?
      description: >-
        All bombs go off at once on the board as given, and whether the bomber survives is ignored:
        to play a game, use `/v1/bomb/move`. When time runs out, the reply is the best plan found,
        with `optimal` false and a proven `bound`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlanRequest'}
            example:
              grid: ['G.G#G', '#G##.', 'G##G#']
      responses:
        '200':
          description: A plan, with its proof.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlanReply'}
              example:
                bombs: [{x: 1, 'y': 0}, {x: 4, 'y': 1}]
                destroyed: 4
                unreachable: [{x: 0, 'y': 2}, {x: 3, 'y': 2}]
                optimal: true
                bound: 2
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/bomb/live:
    post:
      operationId: bombLive
      tags: [Bombs]
      summary: With bombs ticking, what burns when, and which moves survive?
      description: >-
        On each tick from 1, a player stays, steps or drops its bomb. Then bombs that are due or in
        fire go off, with their chains; the cells reached burn; and a player on a burning cell dies.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LiveRequest'}
            example:
              grid: ['G...', '###.']
              flames: [{x: 3, 'y': 1, ticks: 1}]
              start: {x: 2, 'y': 0}
              fuse: 2
      responses:
        '200':
          description: The forecast, the moves and the best placements.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LiveReply'}
              example:
                explosions: []
                fire: [{x: 3, 'y': 1, ticks: [1]}]
                destroyed: []
                moves:
                  - {move: stay, safe: true, dies_at: null, shelters: 1}
                  - {move: left, safe: true, dies_at: null, shelters: 1}
                  - {move: right, safe: true, dies_at: null, shelters: 1}
                  - {move: bomb, safe: true, dies_at: null, shelters: 1}
                placements: [{x: 2, 'y': 0, tick: 1, trapped: [], kills: 1, blocks: 0}]
                best:
                  x: 2
                  'y': 0
                  tick: 1
                  trapped: []
                  kills: 1
                  blocks: 0
                  walk: [{x: 2, 'y': 0}, {x: 2, 'y': 0}, {x: 3, 'y': 0}, {x: 3, 'y': 1}]
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/bomb/move:
    post:
      operationId: bombMove
      tags: [Bombs]
      summary: What should a bot do now, against rivals who move and drop bombs too?
      description: >-
        If some moves outlive the bombs on the board however the rivals stand in the way, the move is
        one of those. Among them it plays to win: it opens blocks, takes pickups, closes in and traps.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BombMoveRequest'}
            example:
              grid: ['....', '###.']
              bombs: [{x: 1, 'y': 0, timer: 3}]
              player: {x: 1, 'y': 0}
      responses:
        '200':
          description: The move, and how each legal one was rated.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BombMoveReply'}
              example:
                move: right
                reason: gets clear of a blast
                moves: [{move: stay, score: -197, survival: 0}, {move: left, score: -197, survival: 0}, {move: right, score: 0, survival: 1}]
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/move-range:
    post:
      operationId: moveRange
      tags: [Tactics]
      summary: Where can this unit go, and what can it hit?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoveRangeRequest'}
            example:
              map: ['.F#', '...']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 2, weapon: {type: sword, might: 5, hit: 90}}
                - {id: bandit, team: enemy, x: 2, 'y': 1, move: 4}
              unit: hero
              to: {x: 1, 'y': 1}
      responses:
        '200':
          description: The unit's range.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoveRangeReply'}
              example:
                tiles: [{x: 0, 'y': 0, cost: 0}, {x: 1, 'y': 0, cost: 2}, {x: 0, 'y': 1, cost: 1}, {x: 1, 'y': 1, cost: 2}]
                attack_tiles: [{x: 0, 'y': 0}, {x: 1, 'y': 0}, {x: 2, 'y': 0}, {x: 0, 'y': 1}, {x: 1, 'y': 1}, {x: 2, 'y': 1}]
                targets: [{id: bandit, from: [{x: 1, 'y': 1}]}]
                path: [{x: 0, 'y': 0}, {x: 0, 'y': 1}, {x: 1, 'y': 1}]
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/combat:
    post:
      operationId: combat
      tags: [Tactics]
      summary: How can this fight end, and how likely is each end?
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{$ref: '#/components/schemas/CombatRequest'}, {$ref: '#/components/schemas/MapCombatRequest'}]
            example:
              attacker: {hp: 6, weapon: {type: sword, might: 5, hit: 90}}
              defender: {hp: 4, terrain: mountain, weapon: {type: axe, might: 7, hit: 80}}
      responses:
        '200':
          description: The forecast and the exact odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CombatReply'}
              example:
                attacker:
                  weapon: 0
                  hit: 50
                  hit_probability: 0.5
                  damage: 4
                  max_damage: 4
                  crit: 0
                  doubles: false
                  strikes: 1
                  expected_damage: 2
                  expected_kill: false
                  inflicts: {}
                defender:
                  weapon: 0
                  hit: 80
                  hit_probability: 0.8
                  damage: 6
                  max_damage: 6
                  crit: 0
                  doubles: false
                  strikes: 1
                  expected_damage: 4.8
                  expected_kill: false
                  inflicts: {}
                outcomes:
                  - {attacker_hp: 0, defender_hp: 4, probability: 0.4}
                  - {attacker_hp: 6, defender_hp: 0, probability: 0.5}
                  - {attacker_hp: 6, defender_hp: 4, probability: 0.1}
                kill_probability: 0.5
                death_probability: 0.4
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/combat-chain:
    post:
      operationId: combatChain
      tags: [Tactics]
      summary: Do these attackers together kill it, and in what order?
      description: They attack one after another until the defender dies; its HP and uses carry over.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChainRequest'}
            example:
              order: best
              defender: {hp: 8, weapon: {type: sword, might: 6, hit: 70}}
              attackers:
                - {hp: 5, weapon: {type: sword, might: 5, hit: 90}}
                - {hp: 5, weapon: {type: bow, might: 4, hit: 80}}
      responses:
        '200':
          description: The order and its odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChainReply'}
              example:
                order: [1, 0]
                kill_probability: 0.72
                defender_hp:
                  - {hp: 0, probability: 0.72}
                  - {hp: 3, probability: 0.18}
                  - {hp: 4, probability: 0.08}
                  - {hp: 8, probability: 0.02}
                attackers: [{death_probability: 0.196}, {death_probability: 0}]
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/threat-map:
    post:
      operationId: threatMap
      tags: [Tactics]
      summary: If this unit stops there, does it die?
      description: >-
        For each cell where the unit may stop, the chance that foes who play their best kill it in
        their next phase. A tile that is not finished in time gets a proven upper bound.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ThreatRequest'}
            example:
              map: ['.F...']
              units:
                - {id: hero, team: player, x: 1, 'y': 0, move: 1, hp: 6}
                - {id: bandit, team: enemy, x: 4, 'y': 0, move: 2, hp: 20, weapon: {type: axe, might: 8, hit: 80}}
              unit: hero
      responses:
        '200':
          description: The danger zone, and the chance of death on each tile.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ThreatReply'}
              example:
                danger:
                  - {x: 1, 'y': 0, foes: [bandit]}
                  - {x: 2, 'y': 0, foes: [bandit]}
                  - {x: 3, 'y': 0, foes: [bandit]}
                  - {x: 4, 'y': 0, foes: [bandit]}
                tiles:
                  - {x: 0, 'y': 0, attackers: [], death_probability: 0, at_least: 0, exact: true}
                  - {x: 1, 'y': 0, attackers: [bandit], death_probability: 0.6, at_least: 0.6, exact: true}
                  - {x: 2, 'y': 0, attackers: [bandit], death_probability: 0.8, at_least: 0.8, exact: true}
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/kill-chance:
    post:
      operationId: killChance
      tags: [Tactics]
      summary: Can this team kill those units this phase, and how?
      description: >-
        The highest chance over every order, cell and weapon, with each choice made after seeing the
        rolls before it. A unit may also step aside, or kill a guard to open the way.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KillRequest'}
            example:
              map: ['...']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 1, hp: 6, weapon: {type: sword, might: 5, hit: 90}}
                - {id: chief, team: enemy, x: 2, 'y': 0, move: 2, hp: 5}
              team: player
              targets: [chief]
      responses:
        '200':
          description: The chance, and the way to it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KillReply'}
              example:
                probability: 0.9
                exact: true
                bound: 0.9
                plan:
                  - unit: hero
                    x: 1
                    'y': 0
                    target: chief
                    weapon: 0
                    item: null
                    path: [{x: 0, 'y': 0}, {x: 1, 'y': 0}]
                    odds: {kill_probability: 0.9, death_probability: 0, expected_damage: 4.5}
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/ai-action:
    post:
      operationId: aiAction
      tags: [Tactics]
      summary: What should this unit do, and why?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActionRequest'}
            example:
              map: ['.F.']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 3, hp: 20, weapon: {type: sword, might: 5, hit: 100}}
                - {id: monk, team: enemy, x: 2, 'y': 0, move: 3, hp: 20}
              unit: hero
      responses:
        '200':
          description: The best actions, each with the terms of its score.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ActionReply'}
              example:
                policy: classic
                actions:
                  - x: 1
                    'y': 0
                    target: monk
                    weapon: 0
                    item: null
                    score: 121
                    terms: {kill: 0, damage: 50, accuracy: 50, counter: 0, terrain: 21, exposure: 0, caution: 0}
                best:
                  x: 1
                  'y': 0
                  target: monk
                  weapon: 0
                  item: null
                  score: 121
                  terms: {kill: 0, damage: 50, accuracy: 50, counter: 0, terrain: 21, exposure: 0, caution: 0}
                  path: [{x: 0, 'y': 0}, {x: 1, 'y': 0}]
                  combat:
                    attacker:
                      weapon: 0
                      hit: 100
                      hit_probability: 1
                      damage: 5
                      max_damage: 5
                      crit: 0
                      doubles: false
                      strikes: 1
                      expected_damage: 5
                      expected_kill: false
                      inflicts: {}
                    defender: null
                    outcomes: [{attacker_hp: 20, defender_hp: 15, probability: 1}]
                    kill_probability: 0
                    death_probability: 0
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/ai-turn:
    post:
      operationId: aiTurn
      tags: [Tactics]
      summary: What should the whole team do, and in what order?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TurnRequest'}
            example:
              map: ['.....']
              units:
                - {id: archer, team: player, x: 0, 'y': 0, move: 2, hp: 15, weapon: {type: bow, might: 6, hit: 100}}
                - {id: hero, team: player, x: 1, 'y': 0, move: 2, hp: 20, weapon: {type: sword, might: 7, hit: 90}}
                - {id: bandit, team: enemy, x: 4, 'y': 0, move: 4, hp: 14, weapon: {type: axe, might: 9, hit: 80}}
              team: player
      responses:
        '200':
          description: An action for each unit, with its odds and its danger.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TurnReply'}
              example:
                policy: search
                actions:
                  - unit: hero
                    x: 3
                    'y': 0
                    target: bandit
                    weapon: 0
                    item: null
                    path: [{x: 1, 'y': 0}, {x: 2, 'y': 0}, {x: 3, 'y': 0}]
                    odds: {kill_probability: 0, death_probability: 0, expected_damage: 7.2}
                    danger: {attackers: [bandit], death_probability: 0}
                  - unit: archer
                    x: 2
                    'y': 0
                    target: bandit
                    weapon: 0
                    item: null
                    path: [{x: 0, 'y': 0}, {x: 1, 'y': 0}, {x: 2, 'y': 0}]
                    odds: {kill_probability: 0, death_probability: 0, expected_damage: 6}
                    danger: {attackers: [], death_probability: 0}
                complete: true
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/play:
    post:
      operationId: play
      tags: [Tactics]
      summary: What happens if these actions are played?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            example:
              map: ['...']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 3, hp: 10, weapon: {type: sword, might: 9, hit: 100}}
                - {id: rat, team: enemy, x: 2, 'y': 0, move: 3, hp: 4}
              actions: [{unit: hero, x: 1, 'y': 0, target: rat}]
              policies: {enemy: greedy}
      responses:
        '200':
          description: Every event, and the position that they lead to.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayReply'}
              example:
                events:
                  - {kind: phase, round: 1, team: player}
                  - {kind: moves, unit: hero, path: [{x: 0, 'y': 0}, {x: 1, 'y': 0}]}
                  - {kind: strikes, unit: hero, target: rat, weapon: 0, result: hit, damage: 4, drained: 0}
                  - {kind: dies, unit: rat}
                state:
                  round: 1
                  team: player
                  acted: [hero]
                  units:
                    - {id: hero, team: player, x: 1, 'y': 0, move: 3, hp: 10, max_hp: 10, weapon: {type: sword, might: 9, hit: 100},
                       behavior: free, equipped: 0, reserve: false, statuses: []}
                    - {id: rat, team: enemy, x: 2, 'y': 0, move: 3, hp: 0, max_hp: 4, behavior: free, equipped: 0, reserve: false, statuses: []}
                waiting: []
                over: true
                winner: player
                complete: true
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/simulate:
    post:
      operationId: simulate
      tags: [Tactics]
      summary: Who wins this battle, and how often?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SimulationRequest'}
            example:
              map: ['...']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 3, hp: 10, weapon: {type: sword, might: 9, hit: 70}}
                - {id: bandit, team: enemy, x: 2, 'y': 0, move: 3, hp: 10, weapon: {type: axe, might: 11, hit: 70}}
              policies: {player: greedy}
              games: 100
              seed: 1
              log: true
      responses:
        '200':
          description: The tally of the games that were finished.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SimulationReply'}
              example:
                games: 100
                wins: {player: 72, enemy: 28}
                draws: 0
                win_rates:
                  player: {rate: 0.72, low: 0.62511971290079, high: 0.79860314788814}
                  enemy: {rate: 0.28, low: 0.20139685211186, high: 0.37488028709921}
                endings: {objectives: [], rout: 100, draw: 0}
                stalled: 0
                rounds: {mean: 1.01, median: 1, min: 1, max: 2}
                policies: {player: greedy, enemy: greedy, ally: greedy}
                losses: {player: [72, 28], enemy: [28, 72], ally: [100]}
                clean_wins: {player: 72, enemy: 28, ally: 72}
                survival: {hero: 0.72, bandit: 0.28}
                units:
                  hero: {kills: 0.72, damage_dealt: 7.2, damage_taken: 2.8}
                  bandit: {kills: 0.28, damage_dealt: 2.8, damage_taken: 7.2}
                triggers: {}
                deaths: [{x: 1, 'y': 0, count: 28}, {x: 2, 'y': 0, count: 72}]
                complete: true
                log:
                  winner: enemy
                  rounds: 1
                  actions:
                    - unit: hero
                      x: 1
                      'y': 0
                      target: bandit
                      weapon: 0
                      item: null
                      path: [{x: 0, 'y': 0}, {x: 1, 'y': 0}]
                      round: 1
                      strikes:
                        - {unit: hero, target: bandit, weapon: 0, result: miss, damage: 0, drained: 0}
                        - {unit: bandit, target: hero, weapon: 0, result: hit, damage: 10, drained: 0}
                      unit_hp: 0
                      target_hp: 10
                  events: []
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/compare:
    post:
      operationId: compare
      tags: [Tactics]
      summary: What does this change do to the win rate?
      description: The time limit, if absent, is the largest allowed.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ComparisonRequest'}
            example:
              map: ['..']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 0, hp: 10, weapon: {type: sword, might: 9, hit: 70}}
                - {id: bandit, team: enemy, x: 1, 'y': 0, move: 0, hp: 10, weapon: {type: axe, might: 11, hit: 70}}
              policies: {player: classic, enemy: classic}
              variants: [{name: tougher, units: [{team: enemy, add: {max_hp: 1}}]}]
      responses:
        '200':
          description: The report of each version, on the same games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ComparisonReply'}
              example:
                side: player
                base:
                  games: 100
                  wins: {player: 77, enemy: 23}
                  draws: 0
                  win_rates:
                    player: {rate: 0.77, low: 0.67845616977126, high: 0.84156734119697}
                    enemy: {rate: 0.23, low: 0.15843265880303, high: 0.32154383022874}
                  endings: {objectives: [], rout: 100, draw: 0}
                  stalled: 0
                  rounds: {mean: 1.01, median: 1, min: 1, max: 2}
                  losses: {player: [77, 23], enemy: [23, 77], ally: [100]}
                  clean_wins: {player: 77, enemy: 23, ally: 77}
                  survival: {hero: 0.77, bandit: 0.23}
                  units:
                    hero: {kills: 0.77, damage_dealt: 7.7, damage_taken: 2.3}
                    bandit: {kills: 0.23, damage_dealt: 2.3, damage_taken: 7.7}
                  triggers: {}
                  deaths: [{x: 0, 'y': 0, count: 23}, {x: 1, 'y': 0, count: 77}]
                  policies: {player: classic, enemy: classic, ally: classic}
                  complete: true
                variants:
                  - name: tougher
                    difference: {rate: -0.73, low: -0.80734744601925, high: -0.62402510300036}
                    changed: 73
                    report:
                      games: 100
                      wins: {player: 4, enemy: 96}
                      draws: 0
                      win_rates:
                        player: {rate: 0.04, low: 0.015663303991548, high: 0.098370714358879}
                        enemy: {rate: 0.96, low: 0.90162928564112, high: 0.98433669600845}
                      endings: {objectives: [], rout: 100, draw: 0}
                      stalled: 0
                      rounds: {mean: 1.03, median: 1, min: 1, max: 2}
                      losses: {player: [4, 96], enemy: [96, 4], ally: [100]}
                      clean_wins: {player: 4, enemy: 96, ally: 4}
                      survival: {hero: 0.04, bandit: 0.96}
                      units:
                        hero: {kills: 0.04, damage_dealt: 7.74, damage_taken: 9.6}
                        bandit: {kills: 0.96, damage_dealt: 9.6, damage_taken: 7.74}
                      triggers: {}
                      deaths: [{x: 0, 'y': 0, count: 96}, {x: 1, 'y': 0, count: 4}]
                      policies: {player: classic, enemy: classic, ally: classic}
                      complete: true
                complete: true
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/tactics/tune:
    post:
      operationId: tune
      tags: [Tactics]
      summary: Which setting gives this win rate?
      description: The time limit, if absent, is the largest allowed.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TuningRequest'}
            example:
              map: ['..']
              units:
                - {id: hero, team: player, x: 0, 'y': 0, move: 0, hp: 10, weapon: {type: sword, might: 9, hit: 70}}
                - {id: bandit, team: enemy, x: 1, 'y': 0, move: 0, hp: 10, weapon: {type: axe, might: 11, hit: 70}}
              policies: {player: classic, enemy: classic}
              rules: {define: {aim: 0}, formulas: {hit: base + aim}}
              knob: {define: aim, from: -40, to: 20, step: 20}
              target: 0.7
      responses:
        '200':
          description: The settings that were tried, and with a target the best of them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TuningReply'}
              example:
                setting: 0
                found: true
                win_rate: {games: 1458, rate: 0.71056241426612, low: 0.68675499503126, high: 0.73326319250553}
                cliff: null
                patch: {rules: {define: {aim: 0}}}
                curve:
                  - {setting: -40, games: 50, rate: 0.46, low: 0.32969652192224, high: 0.59601128600843}
                  - {setting: -20, games: 200, rate: 0.595, low: 0.52579710081339, high: 0.66062228717493}
                  - {setting: 0, games: 1458, rate: 0.70781893004115, low: 0.68395412567603, high: 0.73059151218601}
                  - {setting: 20, games: 50, rate: 0.94, low: 0.83782908311162, high: 0.97938502965103}
                side: player
                policies: {player: classic, enemy: classic, ally: classic}
                complete: true
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/swap-puzzle/count:
    post:
      operationId: swapCount
      tags: [Swaps]
      summary: How few swaps, and in how many ways?
      description: >-
        A swap exchanges two neighbouring tokens, and a letter wins when its tokens fill the shape.
        A strategy is a letter together with an ordered sequence of swaps.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SwapRequest'}
            example:
              board: [AABB, ABAB, CDCD, CCDD]
      responses:
        '200':
          description: The minimum, the count and one solution.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SwapReply'}
              example:
                solvable: true
                swaps: 1
                count: '4'
                goals: 4
                complete: true
                by_letter:
                  - {letter: A, swaps: 1, count: '1'}
                  - {letter: B, swaps: 1, count: '1'}
                  - {letter: C, swaps: 1, count: '1'}
                  - {letter: D, swaps: 1, count: '1'}
                solution: {letter: A, swaps: [[{x: 2, 'y': 1}, {x: 1, 'y': 1}]]}
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/swap-puzzle/generate:
    post:
      operationId: swapGenerate
      tags: [Swaps]
      summary: Which boards take exactly this many swaps?
      description: >-
        Rearranges the tokens of `board`; its walls stay. Within a release the same request gives the
        same puzzles, and asking for more only adds to the list.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GenerateRequest'}
            example:
              board: [AAA..]
              shape: [XXX..]
              swaps: 6
      responses:
        '200':
          description: The puzzles made in the time.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GenerateReply'}
              example:
                puzzles:
                  - board: ['..AAA']
                    swaps: 6
                    count: '5'
                    goals: 1
                    decoys: 0
                    solution:
                      letter: A
                      swaps:
                        - [{x: 2, 'y': 0}, {x: 1, 'y': 0}]
                        - [{x: 1, 'y': 0}, {x: 0, 'y': 0}]
                        - [{x: 3, 'y': 0}, {x: 2, 'y': 0}]
                        - [{x: 2, 'y': 0}, {x: 1, 'y': 0}]
                        - [{x: 4, 'y': 0}, {x: 3, 'y': 0}]
                        - [{x: 3, 'y': 0}, {x: 2, 'y': 0}]
                complete: true
                exhausted: false
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/map/import:
    post:
      operationId: mapImport
      tags: [Levels]
      summary: What is in this Tiled or LDtk file?
      description: >-
        Reads a `.tmx`, `.tmj` or `.ldtk` file, told apart by content. The server opens no file and
        fetches nothing. What tiles and objects mean is guessed, unless `with` says.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ImportRequest'}
            example:
              file: >-
                <map width='2' height='1' tilewidth='16' tileheight='16'>
                <tileset firstgid='1'><tile id='0' type='Forest'/><tile id='1' type='Wall'/></tileset>
                <layer name='Ground' width='2' height='1'><data encoding='csv'>1,2</data></layer>
                </map>
      responses:
        '200':
          description: The level's cells and objects, and a request for the tactics routes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportReply'}
              example:
                summary:
                  playable: false
                  walkable: 0.5
                  units: {}
                  in_walls: []
                  cut_off: []
                  unused_layers: []
                  barred: [wall]
                  refusal: null
                map: [[forest, wall]]
                grid: square
                origin: {x: 0, 'y': 0}
                names: {forest: {cells: 1, properties: {}}, wall: {cells: 1, properties: {}}}
                objects: []
                layers: [Ground]
                levels: []
                request: {rules: {grid: square, terrain: {}}, units: [], map: [[forest, wall]]}
                notes:
                  - 'The level has no unit. Give objects a property "team", or say in "with" what they mean.'
                  - '"forest": taken as the terrain of that name in the rules.'
                  - '"wall": taken as the terrain of that name in the rules.'
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/table/import:
    post:
      operationId: tableImport
      tags: [Levels]
      summary: Which units, weapons or items does this spreadsheet list?
      description: >-
        Reads a table whose columns are set apart by commas, semicolons or tabs. A fault is given with
        its row and column. The embedded library leaves this route out.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableRequest'}
            example:
              file: "Name,Type,Might,Hit,Range\nJavelin,lance,6,65%,1-2\n"
              kind: weapons
      responses:
        '200':
          description: A catalog, and the rules that declare its names.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableReply'}
              example:
                request:
                  catalog: {weapons: {Javelin: {type: lance, might: 6, hit: 65, min_range: 1, max_range: 2}}}
                  rules: {}
                warnings: []
                notes: []
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/batch:
    post:
      operationId: batch
      tags: [Service]
      summary: Many questions in one call
      description: >-
        Items are answered in order, and one that fails does not fail the rest. An item's time limit
        counts from its own start; the batch's bounds them all. Pointers are relative to the item's
        body, unless the fault is in the item's own `route` or `body` field.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            example:
              requests:
                - {route: /v1/swap-puzzle/count, body: {board: [AB]}}
                - {route: /v1/bomb/placement, body: {}}
      responses:
        '200':
          description: A response for each item.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchReply'}
              example:
                responses:
                  - status: 200
                    body:
                      solvable: false
                      swaps: null
                      count: '0'
                      goals: 0
                      complete: true
                      by_letter: [{letter: A, swaps: null, count: '0'}, {letter: B, swaps: null, count: '0'}]
                      solution: null
                  - status: 422
                    body:
                      type: 'urn:tilewise:problem:invalid_request'
                      title: 'Invalid request'
                      status: 422
                      code: invalid_request
                      pointer: '/grid'
                      detail: '"grid" is required.'
        '400': {$ref: '#/components/responses/MalformedJson'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Refused'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /v1/rules/{name}:
    get:
      operationId: rules
      tags: [Tactics]
      summary: A preset rule set, whole
      description: The reply can be changed and posted back as `rules`.
      parameters:
        - {name: name, in: path, required: true, schema: {$ref: '#/components/schemas/Preset'}, example: classic}
      responses:
        '200':
          description: The rule set.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RuleDocument'}
              example:
                attack_speed: weight
                accuracy: {skill: 2, luck: 0.5}
                avoid: {speed: 2, attack_speed: 0, luck: 0.5}
                crit: {skill: 0.5}
                dodge: {luck: 1}
                terrain_defense_against_magic: true
                fliers_get_cover: true
                triangle: {damage: 1, hit: 0}
                hit_roll: single
                pass_through: none
                double_threshold: 4
                crit_multiplier: 3
                effective_multiplier: 3
                zone_of_control: false
                grid: square
                cut_corners: true
                counter_weapon: equipped
                crit_roll: separate
                terrain:
                  plain: {cost: {infantry: 1, cavalry: 1, flying: 1, armored: 1}, defense: 0, avoid: 0, resistance: 0}
                  forest:
                    cost: {infantry: 2, cavalry: 2, flying: 1, armored: 2}
                    defense: 1
                    avoid: 20
                    resistance: 0
                  mountain:
                    cost: {infantry: 3, cavalry: false, flying: 1, armored: 3}
                    defense: 2
                    avoid: 40
                    resistance: 0
                  river:
                    cost: {infantry: 3, cavalry: false, flying: 1, armored: 3}
                    defense: 0
                    avoid: 0
                    resistance: 0
                  wall:
                    cost: {infantry: false, cavalry: false, flying: 1, armored: false}
                    defense: 0
                    avoid: 0
                    resistance: 0
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /v1/limits:
    get:
      operationId: limits
      tags: [Service]
      summary: The limits in force
      responses:
        '200':
          description: The largest value allowed for each thing. Each limit holds alone.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Limits'}
              example:
                body_bytes: 8388608
                reply_bytes: 67108864
                memory_bytes: 536870912
                time_limit_ms: 30000
                default_time_limit_ms: 2000
                grid_side: 1024
                radius: 1048576
                fuse: 1048576
                bombs: 1048576
                live_bombs: 1024
                live_rivals: 64
                live_ticks: 999
                top: 1000
                units: 1024
                stat: 999
                bonus: 999
                multiplier: 10
                weapon_range: 32
                terrains: 1024
                unit_types: 256
                weapon_types: 64
                tags: 64
                own_stats: 32
                own_stat: 9999
                weapons: 8
                items: 8
                dice: 10
                dice_faces: 100
                definitions: 64
                formula_length: 2000
                formula_depth: 64
                formula_operations: 4096
                statuses: 32
                board_readings: 32
                reading_distance: 32
                area_size: 32
                catalog_entries: 4096
                catalog_depth: 16
                triggers: 256
                actions: 100000
                teams: 16
                objectives: 64
                chain_attackers: 16
                chain_attackers_best_order: 8
                effort: 10
                games: 100000
                variants: 64
                max_rounds: 1000
                seed: 9007199254740991
                swap_board_cells: 4096
                shape_cells: 64
                puzzles: 1000
                puzzle_swaps: 4095
                batch_requests: 1000
                text_bytes: 256
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Is the server alive?
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Status'}
              example: {status: ok}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /readyz:
    get:
      operationId: readiness
      tags: [Service]
      summary: Is the server taking work?
      responses:
        '200':
          description: It is, until it begins to shut down.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Status'}
              example: {status: ready}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}
        '503': {$ref: '#/components/responses/Overloaded'}

  /metrics:
    get:
      operationId: metrics
      tags: [Service]
      summary: Prometheus metrics
      responses:
        '200':
          description: Requests by route and status, latency, queue depth and busy workers.
          content:
            text/plain:
              schema: {type: string}
              example: tilewise_queue_depth 0
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /:
    get:
      operationId: playground
      tags: [Service]
      summary: The playground
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /docs:
    get:
      operationId: reference
      tags: [Service]
      summary: This reference, as a page
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /assets/{name}:
    get:
      operationId: asset
      tags: [Service]
      summary: A script, style or image of those pages
      description: The names are the pages' own business, and may change in any release.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}, example: icon.svg}
      responses:
        '200':
          description: The file.
          content:
            '*/*':
              schema: {type: string}
              example: <svg
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /openapi.yaml:
    get:
      operationId: contract
      tags: [Service]
      summary: This contract
      responses:
        '200':
          description: An OpenAPI 3.1 document.
          content:
            application/yaml:
              schema: {type: string}
              example: 'openapi: 3.1.0'
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

  /openapi.json:
    get:
      operationId: contractAsJson
      tags: [Service]
      summary: This contract, as JSON
      responses:
        '200':
          description: An OpenAPI 3.1 document.
          content:
            application/json:
              schema: {type: object}
              example: {openapi: 3.1.0}
        '405': {$ref: '#/components/responses/MethodNotAllowed'}

components:
  responses:
    Page:
      description: A page that loads nothing from other hosts.
      content:
        text/html:
          schema: {type: string}
          example: <!doctype html>
    MalformedJson:
      description: '`malformed_json`: not JSON, or a duplicate key.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:malformed_json', title: Malformed JSON, status: 400, code: malformed_json, detail: "Not valid JSON at line 1, column 1: string or '}' expected near end of file."}
    NotFound:
      description: '`not_found`: there is no such thing.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:not_found', title: Not found, status: 404, code: not_found, detail: 'There is no rule set "chess". The presets are classic and gba.'}
    MethodNotAllowed:
      description: '`method_not_allowed`: the route takes another method.'
      headers:
        Allow: {description: The methods that it takes., schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:method_not_allowed', title: Method not allowed, status: 405, code: method_not_allowed, detail: '/v1/batch takes POST, not GET.'}
    BodyTooLarge:
      description: '`body_too_large`: past the body limit.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:body_too_large', title: Body too large, status: 413, code: body_too_large, detail: The body is larger than the limit of 8388608 bytes.}
    UnsupportedEncoding:
      description: '`unsupported_encoding`: the body is compressed.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:unsupported_encoding', title: Unsupported encoding, status: 415, code: unsupported_encoding, detail: 'Send the body plain, not compressed.'}
    Refused:
      description: >-
        `invalid_request`: not a valid question. `limit_exceeded`: past a stated size, the memory cap
        or the reply cap. `time_limit_exceeded`: no usable answer in time.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_request:
              value: {type: 'urn:tilewise:problem:invalid_request', title: Invalid request, status: 422, code: invalid_request, pointer: /units/1/strenght, detail: 'Unknown field "strenght". Did you mean "strength"?'}
            limit_exceeded:
              value: {type: 'urn:tilewise:problem:limit_exceeded', title: Limit exceeded, status: 422, code: limit_exceeded, pointer: /top, detail: '"top" is 1001; the limit is 1000.'}
            time_limit_exceeded:
              value: {type: 'urn:tilewise:problem:time_limit_exceeded', title: Time limit exceeded, status: 422, code: time_limit_exceeded, detail: 'No answer within the time limit of 2000 ms. See "time_limit_ms".'}
    InternalError:
      description: '`internal_error`: the machine ran out of memory, or a bug.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:internal_error', title: Internal error, status: 500, code: internal_error, detail: The server ran out of memory.}
    Overloaded:
      description: '`overloaded`: the queue is full, time ran out in it, or the server is shutting down.'
      headers:
        Retry-After: {description: Seconds to wait before trying again., schema: {type: integer}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:tilewise:problem:overloaded', title: Overloaded, status: 503, code: overloaded, detail: The queue is full. Try again shortly.}

  schemas:
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: '`urn:tilewise:problem:` and the code.'}
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: What to branch on. Later releases may add codes.}
        pointer: {type: string, description: 'A JSON Pointer to the value at fault, or to where a missing one belongs.'}
        cell: {$ref: '#/components/schemas/Cell', description: The cell of the grid that could not be read.}
        column: {type: integer, description: 'In a formula, where the fault is, from 1.'}
        detail: {type: string, description: 'The cause, for people to read.'}
    Status:
      type: object
      required: [status]
      properties:
        status: {type: string}
    Limits:
      type: object
      required: [body_bytes, reply_bytes, memory_bytes, time_limit_ms, grid_side, units]
      properties:
        body_bytes: {type: integer}
        reply_bytes: {type: integer}
        memory_bytes: {type: integer, description: 'For one request, with its parsed JSON and its reply.'}
        time_limit_ms: {type: integer}
        grid_side: {type: integer}
        units: {type: integer}
      additionalProperties: {type: integer}
    TimeLimit:
      description: Milliseconds from when the request has been read; 2,000 if absent, unless the route says otherwise. Time in the queue counts.
      type: integer
      minimum: 1
      maximum: 30000
    Cell:
      description: Column and row, from 0 at the top left.
      type: object
      required: [x, 'y']
      properties:
        x: {type: integer, minimum: 0}
        'y': {type: integer, minimum: 0}
    Cells:
      description: In reading order.
      type: array
      items: {$ref: '#/components/schemas/Cell'}
    Path:
      description: Every cell from the start to the end, both included.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/Cell'}
    Symbol:
      description: The integer 4 is the symbol "4".
      oneOf:
        - {type: string, minLength: 1, maxLength: 256}
        - {type: integer}
    Grid:
      description: >-
        An array of strings with one code point a cell, one string with a line for each row, or an
        array of arrays of symbols. Empty rows before and after, indentation and trailing blanks are
        dropped, and a row whose cells are set apart by blanks, tabs, commas, semicolons or bars is
        split there. Double quotes round every row, or round split cells, are dropped.
      oneOf:
        - {type: string}
        - type: array
          minItems: 1
          items:
            oneOf:
              - {type: string}
              - {type: array, items: {$ref: '#/components/schemas/Symbol'}}
    Probability: {type: number, minimum: 0, maximum: 1}

    Symbols:
      oneOf:
        - {type: string, minLength: 1, maxLength: 256}
        - {type: integer}
        - {type: array, items: {$ref: '#/components/schemas/Symbol'}}
    BombGrid:
      type: object
      required: [grid]
      properties:
        grid: {$ref: '#/components/schemas/Grid', description: 'At most 1,024 x 1,024, of `.` floor, `G` enemy, `B` block and `#` wall.'}
        symbols:
          description: Other symbols for each kind. A kind left out keeps its default unless another took it.
          type: [object, 'null']
          additionalProperties: false
          properties:
            floor: {oneOf: [{$ref: '#/components/schemas/Symbols'}, {type: 'null'}]}
            enemy: {oneOf: [{$ref: '#/components/schemas/Symbols'}, {type: 'null'}]}
            block: {oneOf: [{$ref: '#/components/schemas/Symbols'}, {type: 'null'}]}
            wall: {oneOf: [{$ref: '#/components/schemas/Symbols'}, {type: 'null'}]}
        otherwise: {type: [string, 'null'], enum: [floor, enemy, block, wall, null], description: The kind of every symbol that has none.}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    BombBoard:
      allOf:
        - $ref: '#/components/schemas/BombGrid'
        - type: object
          properties:
            start: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}], description: A floor cell. Only cells that can be walked to from it are candidates.}
            radius: {type: [integer, 'null'], minimum: 0, maximum: 1048576, description: How far each ray goes; unlimited if absent.}
    PlacementRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/BombBoard'
        - type: object
          properties:
            top: {type: [integer, 'null'], minimum: 1, maximum: 1000, description: How many placements to list; 1 if absent.}
            heatmap: {type: [boolean, 'null'], description: Adds the kills for every cell.}
            fuse: {type: [integer, 'null'], minimum: 0, maximum: 1048576, description: Needs `start`. Keeps only cells with shelter at most so many steps away.}
    Placement:
      allOf:
        - $ref: '#/components/schemas/Cell'
        - type: object
          required: [kills, blocks, steps]
          properties:
            kills: {type: integer}
            blocks: {type: integer}
            steps: {type: [integer, 'null'], description: From `start`; null without one.}
    PlacementReply:
      type: object
      required: [candidates, placements, best]
      properties:
        candidates: {type: integer}
        placements: {type: array, items: {$ref: '#/components/schemas/Placement'}}
        best:
          description: The first placement; null if there is no candidate.
          oneOf:
            - {type: 'null'}
            - allOf:
                - $ref: '#/components/schemas/Placement'
                - type: object
                  required: [enemies, path]
                  properties:
                    enemies: {$ref: '#/components/schemas/Cells', description: The cells that it kills.}
                    path: {$ref: '#/components/schemas/Path', description: A shortest walk from `start`; null without one.}
                    escape: {$ref: '#/components/schemas/Path', description: 'With `fuse`, a shortest walk from the bomb to shelter.'}
        heatmap:
          description: Rows of kills, with null where a cell is no candidate.
          type: array
          items: {type: array, items: {type: [integer, 'null']}}
    PlanRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/BombBoard'
        - type: object
          properties:
            goal: {type: [string, 'null'], enum: [enemies, blocks, null], description: What counts as a target; `enemies` if absent.}
            bombs: {type: [integer, 'null'], minimum: 1, maximum: 1048576, description: 'Hit the most targets with at most so many. If absent, use the fewest that hit every target in reach.'}
    PlanReply:
      type: object
      required: [bombs, destroyed, unreachable, optimal, bound]
      properties:
        bombs: {$ref: '#/components/schemas/Cells', description: None can be dropped without losing a target.}
        destroyed: {type: integer}
        unreachable: {$ref: '#/components/schemas/Cells', description: Targets that no candidate hits.}
        optimal: {type: boolean, description: True only if proven.}
        bound: {type: integer, description: 'Proven: no plan hits more (with `bombs`), or uses fewer bombs (without).'}
    LiveBomb:
      type: object
      required: [x, 'y', timer]
      properties:
        x: {type: integer, minimum: 0}
        'y': {type: integer, minimum: 0}
        timer: {type: integer, minimum: 1, maximum: 999, description: 'The tick on which it goes off, unless a chain comes first.'}
        radius: {type: [integer, 'null'], minimum: 0, maximum: 1048576, description: Unlimited if absent.}
    LiveFlame:
      type: object
      required: [x, 'y', ticks]
      additionalProperties: false
      properties:
        x: {type: integer, minimum: 0}
        'y': {type: integer, minimum: 0}
        ticks: {type: integer, minimum: 0, maximum: 999, description: It burns from tick 1 to this one.}
    LiveRival:
      type: object
      required: [id, x, 'y']
      additionalProperties: false
      properties:
        id: {$ref: '#/components/schemas/UnitId'}
        x: {type: integer, minimum: 0}
        'y': {type: integer, minimum: 0}
    LiveFire:
      type: object
      properties:
        flames: {type: [array, 'null'], maxItems: 1048576, items: {$ref: '#/components/schemas/LiveFlame'}, description: Floor cells that still burn.}
        flame_ticks: {type: [integer, 'null'], minimum: 1, maximum: 999, description: For how many ticks a blast burns; 1 if absent.}
        bombs_stop_rays: {type: [boolean, 'null'], description: Makes a ray end at any bomb that it meets.}
        players_block: {type: [boolean, 'null'], description: 'Players cannot share or trade cells, as in Pommerman.'}
    LiveRequest:
      description: '`start` is the player, who may stand on a bomb. `radius` is that of its own bomb, and needs `start`.'
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/BombBoard'
        - $ref: '#/components/schemas/LiveFire'
        - type: object
          properties:
            bombs: {type: [array, 'null'], maxItems: 1024, items: {$ref: '#/components/schemas/LiveBomb', unevaluatedProperties: false}, description: Each on a floor cell of its own.}
            fuse: {type: [integer, 'null'], minimum: 1, maximum: 999, description: 'Needs `start`. The player has a bomb, which goes off so many ticks after its drop.'}
            rivals: {type: [array, 'null'], maxItems: 64, items: {$ref: '#/components/schemas/LiveRival'}, description: 'Other players, on floor. They drop nothing.'}
            top: {type: [integer, 'null'], minimum: 1, maximum: 1000, description: How many placements to list; 1 if absent.}
    BombMove: {type: string, enum: [stay, up, left, right, down, bomb]}
    LiveMove:
      type: object
      required: [move, safe, dies_at, shelters]
      properties:
        move: {$ref: '#/components/schemas/BombMove'}
        safe: {type: boolean, description: 'Some walk after it, dropping nothing more, outlives all the fire. With `players_block`, however the rivals stand in the way.'}
        dies_at: {type: [integer, 'null'], description: The latest tick that death can be put off to; null if safe.}
        shelters: {type: integer, description: On how many cells the player can stand on the last tick with fire; 0 unless safe.}
    LivePlacement:
      allOf:
        - $ref: '#/components/schemas/Cell'
        - type: object
          required: [tick, trapped, kills, blocks]
          properties:
            tick: {type: integer, description: The earliest on which a drop there is survived.}
            trapped: {$ref: '#/components/schemas/UnitIds', description: The rivals who can survive without this bomb but not with it.}
            kills: {type: integer, description: How many more enemies are destroyed with this bomb than without.}
            blocks: {type: integer, description: The same for blocks.}
    LiveReply:
      type: object
      required: [explosions, fire, destroyed]
      properties:
        explosions: {type: array, items: {type: integer}, description: 'For each of `bombs`, its tick.'}
        fire:
          description: Each cell that burns, in reading order.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [ticks], properties: {ticks: {type: array, items: {type: integer}}}}
        destroyed:
          description: Each block and enemy that is hit, in reading order.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [tick], properties: {tick: {type: integer}}}
        moves: {type: array, items: {$ref: '#/components/schemas/LiveMove'}, description: 'With `start`, each legal first move.'}
        placements:
          description: With `fuse`. By most trapped, kills and blocks, then the earliest tick, then reading order.
          type: array
          items: {$ref: '#/components/schemas/LivePlacement'}
        best:
          description: With `fuse`, the first placement; null if there is none.
          oneOf:
            - {type: 'null'}
            - allOf:
                - $ref: '#/components/schemas/LivePlacement'
                - type: object
                  required: [walk]
                  properties:
                    walk: {type: array, items: {$ref: '#/components/schemas/Cell'}, description: 'The player''s cell on each tick, from 0 to the last one with fire.'}
    Bomber:
      type: object
      required: [x, 'y']
      properties:
        x: {type: integer, minimum: 0}
        'y': {type: integer, minimum: 0}
        bombs: {type: [integer, 'null'], minimum: 0, maximum: 1024, description: How many it has in hand; 0 if absent.}
        radius: {type: [integer, 'null'], minimum: 0, maximum: 1048576, description: Of those bombs; unlimited if absent.}
        kicks: {type: [boolean, 'null'], description: A step onto a bomb sends it sliding.}
    BombMoveRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/BombGrid'
        - $ref: '#/components/schemas/LiveFire'
        - type: object
          required: [player]
          properties:
            player: {$ref: '#/components/schemas/Bomber', unevaluatedProperties: false}
            rivals:
              type: [array, 'null']
              maxItems: 64
              items:
                unevaluatedProperties: false
                allOf:
                  - $ref: '#/components/schemas/Bomber'
                  - {type: object, required: [id], properties: {id: {$ref: '#/components/schemas/UnitId'}}}
            bombs:
              description: Each on a floor cell of its own.
              type: [array, 'null']
              maxItems: 1024
              items:
                unevaluatedProperties: false
                allOf:
                  - $ref: '#/components/schemas/LiveBomb'
                  - type: object
                    properties:
                      heading: {type: [string, 'null'], enum: [up, left, right, down, null], description: It slides a cell a tick until something stops it.}
            fuse: {type: [integer, 'null'], minimum: 1, maximum: 999, description: Of every bomb that is dropped. Required if any player has one in hand.}
            pickups: {oneOf: [{$ref: '#/components/schemas/Cells'}, {type: 'null'}], description: Floor cells worth walking to.}
            effort: {oneOf: [{$ref: '#/components/schemas/Effort'}, {type: 'null'}]}
            seed: {type: [integer, 'null'], minimum: 0, maximum: 9007199254740991, description: 'Chooses among close moves; 0 if absent. Send the tick, so that a standoff does not repeat.'}
    BombMoveReply:
      type: object
      required: [move, reason, moves]
      properties:
        move: {$ref: '#/components/schemas/BombMove'}
        reason: {type: string, description: In a few words.}
        moves:
          description: Each legal move.
          type: array
          items:
            type: object
            required: [move, score, survival]
            properties:
              move: {$ref: '#/components/schemas/BombMove'}
              score: {type: number, maximum: 0, description: '0 for `move`, and less for the others by about the steps that they lose.'}
              survival: {type: number, minimum: 0, maximum: 1, description: An estimate.}

    Stat: {type: integer, minimum: 0, maximum: 999}
    Addition: {type: integer, minimum: -999, maximum: 999}
    UnitId:
      description: Echoed as sent. 1 and "1" are the same id.
      oneOf:
        - {type: string, maxLength: 256}
        - {type: integer, minimum: -9007199254740991, maximum: 9007199254740991}
    UnitIds: {type: array, items: {$ref: '#/components/schemas/UnitId'}}
    Target:
      description: The foe to attack or the friend to use an item on; null for a wait or an area.
      oneOf:
        - {type: string, maxLength: 256}
        - {type: integer}
        - {type: 'null'}
    Name: {type: string, maxLength: 256, description: It matches in any letter case.}
    Names: {type: array, maxItems: 999, items: {$ref: '#/components/schemas/Name'}}
    Team: {$ref: '#/components/schemas/Name', description: 'One of `teams`: by default `player`, `enemy` or `ally`.'}
    UnitType: {$ref: '#/components/schemas/Name', description: '`infantry` (if absent), `cavalry`, `flying`, `armored`, or one of `rules.unit_types`.'}
    Index: {type: [integer, 'null'], minimum: 0, description: 'Into the unit''s list in the request, where `weapon` is 0; null if none is used.'}
    Round: {type: integer, minimum: 1, maximum: 1000}
    OwnStats:
      description: By the names in `rules.stats`.
      type: object
      additionalProperties: {type: [integer, 'null'], minimum: -9999, maximum: 9999}
    Dice: {type: string, pattern: '^[0-9]*[dD][0-9]+$', description: 'Such as `2d6`, up to 10 dice of 100 faces. Their total is `roll`, which some formula must read.'}
    Item:
      description: Used on a friend in range, or on the unit itself at range 0. It needs one of `heal`, `grants` and `cures`.
      type: object
      additionalProperties: false
      properties:
        like: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: One of `catalog.items` to start from.}
        meta: {description: Anything; it is ignored.}
        grants: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: Statuses that its target gains.}
        cures: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: Statuses that its target loses first.}
        cooldown: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: 'A status that its holder gains by using it, and during which it cannot be used.'}
        name: {type: [string, 'null'], maxLength: 256}
        heal: {type: [integer, 'null'], minimum: 1, maximum: 999}
        min_range: {type: [integer, 'null'], minimum: 0, maximum: 32, description: 0 if absent.}
        max_range: {type: [integer, 'null'], minimum: 0, maximum: 32, description: '`min_range` if absent.'}
        uses: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}], description: Unlimited if absent.}
    Preset: {type: string, enum: [classic, gba]}
    Area:
      description: A weapon with one attacks with `aim`, and never counters.
      type: object
      required: [shape, size]
      additionalProperties: false
      properties:
        shape: {type: string, enum: [burst, line, cone]}
        size: {type: integer, minimum: 1, maximum: 32}
        friends: {type: [boolean, 'null'], description: It strikes the attacker's friends too.}
    Weapon:
      description: '`type`, `might` and `hit` are required, unless they come from `like`.'
      type: object
      additionalProperties: false
      properties:
        like: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: One of `catalog.weapons` to start from.}
        meta: {description: Anything; it is ignored.}
        area: {oneOf: [{$ref: '#/components/schemas/Area'}, {type: 'null'}]}
        inflicts: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: 'Statuses, each rolled after the fight if a strike landed and the other lives.'}
        cooldown: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: 'A status that its holder gains by attacking with it, and during which it is passed over.'}
        name: {type: [string, 'null'], maxLength: 256}
        type: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: '`sword`, `lance`, `axe`, `bow`, `magic`, `anima`, `light`, `dark`, or one of `rules.weapon_types`.'}
        might: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        hit: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        crit: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        weight: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        min_range: {type: [integer, 'null'], minimum: 1, maximum: 32, description: 'If absent, that of its type: 2 for a bow and else 1.'}
        max_range: {type: [integer, 'null'], minimum: 1, maximum: 32, description: 'If absent, that of its type: 2 for a bow or magic and else 1.'}
        uses: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}], description: Unlimited if absent. With 0 the weapon is passed over.}
        brave: {type: [boolean, 'null'], description: Strikes twice a round.}
        reaver: {type: [boolean, 'null'], description: Reverses and doubles the triangle.}
        drain: {type: [boolean, 'null'], description: Heals by the HP taken.}
        effective: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: 'Unit types, tags and statuses against which its might is multiplied.'}
        cannot_target: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: 'Unit types, tags and statuses that are never in its range.'}
        stationary: {type: [boolean, 'null'], description: It attacks only from the cell where the unit starts its move.}
        arcs: {type: [boolean, 'null'], description: It needs no line of sight.}
        dice: {oneOf: [{$ref: '#/components/schemas/Dice'}, {type: 'null'}]}
        tags: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: From `rules.tags`.}
        stats: {oneOf: [{$ref: '#/components/schemas/OwnStats'}, {type: 'null'}]}
    WeaponOrName:
      description: A name stands for that entry of the catalog.
      oneOf: [{type: string}, {$ref: '#/components/schemas/Weapon'}]
    ItemOrName:
      description: A name stands for that entry of the catalog.
      oneOf: [{type: string}, {$ref: '#/components/schemas/Item'}]
    HeldStatus:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: '#/components/schemas/Name'}
        turns: {type: [integer, 'null'], minimum: 1, maximum: 999, description: 'The status''s own if absent. In a reply, null for no end.'}
    UnitFields:
      description: Stats default to 0. One of `hp` and `max_hp` is required, except in `move-range`.
      type: object
      properties:
        id: {oneOf: [{$ref: '#/components/schemas/UnitId'}, {type: 'null'}]}
        name: {type: [string, 'null'], maxLength: 256}
        meta: {description: Anything; it is ignored.}
        team: {oneOf: [{$ref: '#/components/schemas/Team'}, {type: 'null'}]}
        type: {oneOf: [{$ref: '#/components/schemas/UnitType'}, {type: 'null'}]}
        x: {type: [integer, 'null'], minimum: 0, maximum: 1023}
        'y': {type: [integer, 'null'], minimum: 0, maximum: 1023}
        move: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        hp: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}], description: With 0 the unit is dead and left off the board.}
        max_hp: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        strength: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        magic: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        skill: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        speed: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        luck: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        defense: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        resistance: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        constitution: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        like: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: One of `catalog.units` to start from.}
        weapon: {oneOf: [{$ref: '#/components/schemas/WeaponOrName'}, {type: 'null'}]}
        weapons: {type: [array, 'null'], maxItems: 8, items: {$ref: '#/components/schemas/WeaponOrName'}, description: Instead of `weapon`.}
        equipped: {type: [integer, 'null'], minimum: 0, maximum: 7, description: The weapon that counts as first in the list; 0 if absent.}
        items: {type: [array, 'null'], maxItems: 8, items: {$ref: '#/components/schemas/ItemOrName'}}
        statuses: {type: [array, 'null'], items: {oneOf: [{$ref: '#/components/schemas/HeldStatus'}, {$ref: '#/components/schemas/Name'}]}}
        initiative: {type: [integer, 'null'], minimum: -9999, maximum: 9999, description: 'If absent, its `speed` plus `rules.initiative_dice`.'}
        reserve: {type: [boolean, 'null'], description: It is off the board until a trigger brings it on.}
        alert: {type: [integer, 'null'], minimum: 1, maximum: 2048, description: It becomes `free` when its phase begins with a foe this near.}
        goal: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}], description: The policies walk it there when it neither attacks nor uses an item.}
        tags: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: From `rules.tags`.}
        stats: {oneOf: [{$ref: '#/components/schemas/OwnStats'}, {type: 'null'}]}
        ignores_zones: {type: [boolean, 'null']}
        exerts_zone: {type: [boolean, 'null'], description: True if absent.}
        behavior:
          description: >-
            `free` if absent. `guard` leaves its cell only to attack or to use an item, `hold` never
            leaves it, and `idle` only strikes back.
          type: [string, 'null']
          enum: [free, guard, hold, idle, null]
        wakes: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: From this round on it is `free`.}
        arrives: {type: [integer, 'null'], minimum: 1, maximum: 1001, description: Before this round it is off the board.}
        bonus: {oneOf: [{$ref: '#/components/schemas/Bonus'}, {type: 'null'}]}
    Bonus:
      description: Flat additions, for supports, skills or weather.
      type: object
      additionalProperties: false
      properties:
        hit: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        avoid: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        damage: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        defense: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        crit: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        dodge: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
    Catalog:
      description: Entries by name, in any letter case, for others to be `like`. At most 4,096 of each kind.
      type: object
      additionalProperties: false
      properties:
        units: {type: [object, 'null'], additionalProperties: {oneOf: [{$ref: '#/components/schemas/UnitFields'}, {type: 'null'}], unevaluatedProperties: false}}
        weapons: {type: [object, 'null'], additionalProperties: {oneOf: [{$ref: '#/components/schemas/Weapon'}, {type: 'null'}]}}
        items: {type: [object, 'null'], additionalProperties: {oneOf: [{$ref: '#/components/schemas/Item'}, {type: 'null'}]}}
    Unit:
      description: A unit on a map. `move` is required too, unless it comes from `like`.
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitFields'
        - type: object
          required: [id, team, x, 'y']
          properties:
            id: {$ref: '#/components/schemas/UnitId'}
            team: {$ref: '#/components/schemas/Team'}
            x: {type: integer}
            'y': {type: integer}
    Cover:
      type: object
      properties:
        defense: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        avoid: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
        resistance: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}
    FighterFields:
      allOf:
        - $ref: '#/components/schemas/UnitFields'
        - type: object
          properties:
            terrain:
              description: A terrain's name (plain if absent), or cover that even a flier gets as given.
              oneOf:
                - {type: string, maxLength: 256}
                - {$ref: '#/components/schemas/Cover', unevaluatedProperties: false}
                - {type: 'null'}
    Fighter: {$ref: '#/components/schemas/FighterFields', unevaluatedProperties: false}
    AttackerFields:
      allOf:
        - $ref: '#/components/schemas/FighterFields'
        - type: object
          properties:
            use: {type: [integer, 'null'], minimum: 0, maximum: 7, description: 'The index of its weapon. If absent, the first that can strike at the distance.'}
    Distance:
      description: If absent, that between the two cells where both units have one, else the `min_range` of `use` or of the equipped weapon.
      type: integer
      minimum: 1
      maximum: 2048
    Cost:
      description: To enter a cell; false for cannot enter.
      oneOf:
        - {type: integer, minimum: 1, maximum: 999}
        - {type: boolean, const: false}
    CoverByType:
      description: One for all, or by unit type with `default`.
      oneOf:
        - {type: integer, minimum: -999, maximum: 999}
        - {type: object, additionalProperties: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}]}}
    Terrain:
      type: object
      additionalProperties: false
      properties:
        cost:
          description: >-
            One for all, or by unit type. A built-in type left out takes `default`, else the base's
            cost; a type of the rules' own takes that of its built-in type.
          oneOf:
            - {type: object, additionalProperties: {oneOf: [{$ref: '#/components/schemas/Cost'}, {type: 'null'}]}}
            - {$ref: '#/components/schemas/Cost'}
            - {type: 'null'}
        defense: {oneOf: [{$ref: '#/components/schemas/CoverByType'}, {type: 'null'}]}
        avoid: {oneOf: [{$ref: '#/components/schemas/CoverByType'}, {type: 'null'}]}
        resistance: {oneOf: [{$ref: '#/components/schemas/CoverByType'}, {type: 'null'}]}
        blocks_sight: {type: [boolean, 'null'], description: It stops weapons that do not arc.}
        heal: {type: [integer, 'null'], minimum: -100, maximum: 100, description: The percentage of `max_hp` gained here as a phase begins.}
    WeaponType:
      description: A new one is 1 to 1, not magical, and beats nothing.
      type: object
      additionalProperties: false
      properties:
        min_range: {type: [integer, 'null'], minimum: 1, maximum: 32}
        max_range: {type: [integer, 'null'], minimum: 1, maximum: 32}
        magical: {type: [boolean, 'null']}
        beats: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}]}
    Formula:
      description: An expression such as `max(1, base + roll)`, or a plain number.
      oneOf:
        - {type: string, maxLength: 2000}
        - {type: number}
    Formulas:
      description: Each replaces one step of the fight, for one side. `base` is its value without the formula.
      type: object
      additionalProperties: false
      properties:
        rounds: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: 0 to 16.}
        strikes: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: 'In each round, 1 to 16.'}
        priority: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: 'The higher goes first; on a tie, the attacker.'}
        hit: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: A percentage.}
        crit: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: A percentage.}
        damage: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: Of a strike that lands. It may read `roll`.}
        crit_damage: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: Of a critical one. It may read `roll`.}
        drain: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: The HP that the striker regains. It may read `roll` and `dealt`.}
        regain: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: The HP gained as a phase begins. It reads nothing of `other`.}
        move: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: 'A unit''s move, 0 to 999. It reads what `regain` may.'}
    StatusRule:
      type: object
      additionalProperties: false
      properties:
        turns: {type: [integer, 'null'], minimum: 1, maximum: 999, description: 'It counts down as each phase of its unit ends. If absent, it does not run out.'}
        adds: {oneOf: [{$ref: '#/components/schemas/OwnStats'}, {type: 'null'}], description: 'To `move`, other built-in stats but HP, and the rules'' own.'}
        bonus: {oneOf: [{$ref: '#/components/schemas/Bonus'}, {type: 'null'}]}
        regain: {oneOf: [{$ref: '#/components/schemas/Addition'}, {type: 'null'}], description: Added to the `base` of the `regain` formula.}
        stops: {type: [array, 'null'], items: {type: string, enum: [moving, acting, countering]}}
        chance: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: The percentage with which a weapon inflicts it; 100 if absent.}
        recover: {oneOf: [{$ref: '#/components/schemas/Formula'}, {type: 'null'}], description: The percentage with which it is lost as its unit's phase begins; 0 if absent.}
    Weight: {type: number, minimum: 0, maximum: 10, description: With at most two decimals.}
    Rating:
      description: A weighted sum of stats. Each term rounds down by itself.
      type: object
      additionalProperties: false
      properties:
        skill: {oneOf: [{$ref: '#/components/schemas/Weight'}, {type: 'null'}]}
        speed: {oneOf: [{$ref: '#/components/schemas/Weight'}, {type: 'null'}]}
        attack_speed: {oneOf: [{$ref: '#/components/schemas/Weight'}, {type: 'null'}]}
        luck: {oneOf: [{$ref: '#/components/schemas/Weight'}, {type: 'null'}]}
    RuleDocument:
      type: object
      properties:
        attack_speed: {type: [string, 'null'], enum: [weight, constitution, speed, null]}
        accuracy: {oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]}
        avoid: {oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]}
        crit: {oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]}
        dodge: {oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]}
        terrain_defense_against_magic: {type: [boolean, 'null']}
        fliers_get_cover: {type: [boolean, 'null']}
        triangle:
          type: [object, 'null']
          additionalProperties: false
          properties:
            damage: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
            hit: {oneOf: [{$ref: '#/components/schemas/Stat'}, {type: 'null'}]}
        hit_roll: {type: [string, 'null'], enum: [single, double, null]}
        pass_through: {type: [string, 'null'], enum: [none, friends, null]}
        double_threshold: {type: [integer, 'null'], minimum: 1, maximum: 999}
        crit_multiplier: {type: [integer, 'null'], minimum: 1, maximum: 10}
        effective_multiplier: {type: [integer, 'null'], minimum: 1, maximum: 10}
        zone_of_control: {type: [boolean, 'null']}
        grid: {type: [string, 'null'], enum: [square, square_diagonal, hex_odd_rows, hex_even_rows, hex_odd_columns, hex_even_columns, null]}
        cut_corners: {type: [boolean, 'null'], description: 'If false, a diagonal step is barred beside terrain that the unit cannot enter.'}
        counter_weapon: {type: [string, 'null'], enum: [equipped, first_able, null]}
        crit_roll: {type: [string, 'null'], enum: [separate, shared, null]}
        unit_types:
          description: Up to 256 new types, each with the built-in one that it is wherever it is not named.
          type: [object, 'null']
          additionalProperties: {type: [string, 'null'], enum: [infantry, cavalry, flying, armored, null]}
        weapon_types: {type: [object, 'null'], additionalProperties: {oneOf: [{$ref: '#/components/schemas/WeaponType'}, {type: 'null'}]}, description: 'Changed types, and up to 64 new ones.'}
        tags: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], maxItems: 64, description: What units and weapons may list in their `tags`.}
        stats: {oneOf: [{$ref: '#/components/schemas/OwnStats'}, {type: 'null'}], description: Up to 32 stats of the game's own with their defaults.}
        dice: {oneOf: [{$ref: '#/components/schemas/Dice'}, {type: 'null'}]}
        statuses: {type: [object, 'null'], maxProperties: 32, additionalProperties: {oneOf: [{$ref: '#/components/schemas/StatusRule'}, {type: 'null'}]}, description: They share the names of tags.}
        turn_order: {type: [string, 'null'], enum: [teams, initiative, null]}
        initiative_dice: {oneOf: [{$ref: '#/components/schemas/Dice'}, {type: 'null'}], description: Thrown for each unit with no `initiative` as the battle begins.}
        formulas: {oneOf: [{$ref: '#/components/schemas/Formulas'}, {type: 'null'}]}
        define:
          description: Up to 64 numbers, formulas and tables, for use in any formula. A table holds numbers by name, one or two deep.
          type: [object, 'null']
          additionalProperties:
            oneOf:
              - {type: object, additionalProperties: true}
              - {$ref: '#/components/schemas/Formula'}
              - {type: 'null'}
        terrain:
          description: By name. New terrain needs a cost for every unit type. At most 1,024 with the base's.
          type: [object, 'null']
          additionalProperties: {oneOf: [{$ref: '#/components/schemas/Terrain'}, {type: 'null'}]}
    RuleChanges:
      description: Changes that merge into `base` key by key.
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/RuleDocument'
        - type: object
          properties:
            base: {oneOf: [{$ref: '#/components/schemas/Preset'}, {type: 'null'}]}
    Objective:
      description: One more way for a side to win. It has one of `defeat`, `reach` and `survive`.
      type: object
      required: [side]
      additionalProperties: false
      properties:
        side: {$ref: '#/components/schemas/Name'}
        defeat: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 1, description: All of these are dead.}
        reach: {type: [array, 'null'], minItems: 1, items: {$ref: '#/components/schemas/Cell'}, description: A unit of the side ends its action alive on one of these.}
        by: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 1, description: 'With `reach`, only these units count.'}
        survive: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: This round ends.}
    TriggerCondition:
      description: All that are given must hold, and at least one is.
      type: object
      additionalProperties: false
      properties:
        round: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: It is this round or later.}
        dead: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 1, description: All of these are dead.}
        hurt: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 1, description: One of these is below its `max_hp`.}
        enters: {oneOf: [{$ref: '#/components/schemas/Cells'}, {type: 'null'}], minItems: 1, description: The unit that has just acted stands on one of these.}
        side: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: 'With `enters`, that unit''s side.'}
        by: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 1, description: 'With `enters`, only these units count.'}
        meets: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], minItems: 2, maxItems: 2, description: 'The first has just acted, and stands next to the second.'}
    Trigger:
      description: It fires once, and does what it has of `terrain`, `leave`, `arrive`, `change` and `cancel`, in that order.
      type: object
      required: [name, when]
      additionalProperties: false
      properties:
        name: {$ref: '#/components/schemas/Name'}
        when: {$ref: '#/components/schemas/TriggerCondition'}
        terrain:
          type: [array, 'null']
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [to], properties: {to: {$ref: '#/components/schemas/Name'}}}
        leave: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], description: They go into reserve.}
        arrive: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], description: They come on from reserve.}
        change:
          type: [array, 'null']
          items:
            type: object
            required: [units]
            additionalProperties: false
            properties:
              units: {$ref: '#/components/schemas/UnitIds', minItems: 1}
              team: {oneOf: [{$ref: '#/components/schemas/Team'}, {type: 'null'}]}
              behavior: {type: [string, 'null'], enum: [free, guard, hold, idle, null]}
              goal: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}]}
        cancel: {oneOf: [{$ref: '#/components/schemas/Names'}, {type: 'null'}], description: 'These triggers are gone, unfired.'}
        wanted_by: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: 'A side whose `novice`, `careful` and `search` try to fire it.'}
    Battle:
      type: object
      required: [map, units]
      properties:
        rules:
          description: A preset (`classic` if absent), or changes to one.
          oneOf: [{$ref: '#/components/schemas/RuleChanges'}, {$ref: '#/components/schemas/Preset'}, {type: 'null'}]
        map:
          $ref: '#/components/schemas/Grid'
          description: >-
            At most 1,024 x 1,024, of `.` or `0` plain, `F` or `1` forest, `M` or `2` mountain, `~` or
            `3` river, `#` or `4` wall, `O` fort, `^` peak and `T` throne; in arrays and split rows, terrain names too.
        legend:
          description: Symbols to terrain names. One with a number in it drops the default digits.
          type: [object, 'null']
          additionalProperties: {type: [string, 'null'], maxLength: 256}
        otherwise: {type: [string, 'null'], maxLength: 256, description: The terrain of every symbol that has none.}
        units: {type: array, maxItems: 1024, items: {$ref: '#/components/schemas/Unit'}}
        teams:
          description: In the order of their phases. If absent, `player`, `enemy`, and `ally` on the side `player`.
          type: [array, 'null']
          minItems: 1
          maxItems: 16
          items:
            type: object
            required: [name]
            additionalProperties: false
            properties:
              name: {$ref: '#/components/schemas/Name'}
              side: {oneOf: [{$ref: '#/components/schemas/Name'}, {type: 'null'}], description: Teams of one side are friends. The team's name if absent.}
        round: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: The round now; 1 if absent.}
        objectives: {type: [array, 'null'], maxItems: 64, items: {$ref: '#/components/schemas/Objective'}, description: The first that is met wins.}
        rout: {type: [boolean, 'null'], description: Whether the last side left wins; true if absent.}
        triggers: {type: [array, 'null'], maxItems: 256, items: {$ref: '#/components/schemas/Trigger'}}
        team: {oneOf: [{$ref: '#/components/schemas/Team'}, {type: 'null'}], description: 'Whose phase it is. If absent, the battle has not begun.'}
        acted: {oneOf: [{$ref: '#/components/schemas/UnitIds'}, {type: 'null'}], maxItems: 1024, description: 'The units that have had their action in this phase, or under initiative, in this round.'}
        catalog: {oneOf: [{$ref: '#/components/schemas/Catalog'}, {type: 'null'}]}
        expect: {description: 'What `tilewise check` holds the level to. It is ignored here.'}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    UnitInBattle:
      allOf:
        - $ref: '#/components/schemas/Battle'
        - type: object
          required: [unit]
          properties:
            unit: {$ref: '#/components/schemas/UnitId', description: The unit that the question is about.}
    MoveRangeRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitInBattle'
        - type: object
          properties:
            to: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}], description: Asks for a path to this cell.}
    MoveRangeReply:
      type: object
      required: [tiles, attack_tiles, targets]
      properties:
        tiles:
          description: Each cell where the unit may stop.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [cost], properties: {cost: {type: integer}}}
        attack_tiles: {$ref: '#/components/schemas/Cells', description: Every cell within weapon range of one of those.}
        targets:
          description: Each foe that it can attack, in the order of `units`.
          type: array
          items:
            type: object
            required: [id, from]
            properties:
              id: {$ref: '#/components/schemas/UnitId'}
              from: {$ref: '#/components/schemas/Cells'}
        path: {$ref: '#/components/schemas/Path', description: 'With `to`, a cheapest path; null if the unit may not stop there.'}
    CombatRequest:
      type: object
      required: [attacker, defender]
      additionalProperties: false
      properties:
        rules:
          description: A preset (`classic` if absent), or changes to one.
          oneOf: [{$ref: '#/components/schemas/RuleChanges'}, {$ref: '#/components/schemas/Preset'}, {type: 'null'}]
        attacker: {$ref: '#/components/schemas/AttackerFields', unevaluatedProperties: false}
        defender: {$ref: '#/components/schemas/Fighter'}
        distance: {oneOf: [{$ref: '#/components/schemas/Distance'}, {type: 'null'}]}
        round: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: For formulas that read it; 1 if absent.}
        catalog: {oneOf: [{$ref: '#/components/schemas/Catalog'}, {type: 'null'}]}
        expect: {description: It is ignored.}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    Action:
      description: >-
        The unit goes to the cell, and has at most one of: `target` with `weapon`, `aim` with `weapon`, and
        `target` with `item`. With no `weapon` it uses the first that can. An action of any reply may be sent as it came.
      type: object
      required: [unit, x, 'y']
      properties:
        unit: {$ref: '#/components/schemas/UnitId'}
        x: {type: integer}
        'y': {type: integer}
        target: {$ref: '#/components/schemas/Target'}
        aim: {oneOf: [{$ref: '#/components/schemas/Cell'}, {type: 'null'}]}
        weapon: {$ref: '#/components/schemas/Index'}
        item: {$ref: '#/components/schemas/Index'}
    MapCombatRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/Battle'
        - type: object
          required: [action]
          properties:
            action: {$ref: '#/components/schemas/Action', description: 'An attack, whoever''s phase it is.'}
    Forecast:
      type: object
      required: [weapon, hit, hit_probability, damage, max_damage, crit, doubles, strikes, expected_damage, expected_kill, inflicts]
      properties:
        weapon: {type: integer, description: The index of the weapon held.}
        hit: {type: integer, description: The percentage that a game shows.}
        hit_probability: {$ref: '#/components/schemas/Probability'}
        damage: {type: integer, description: 'Of a first strike that lands; with dice, the least.'}
        max_damage: {type: integer}
        crit: {type: integer, description: The percentage of hits that are critical.}
        doubles: {type: boolean}
        strikes: {type: integer, description: If nobody dies and nothing breaks.}
        expected_damage: {type: number, description: A quick estimate that ignores deaths and breakage.}
        expected_kill: {type: boolean, description: Whether that is at least the other's HP.}
        inflicts: {type: object, additionalProperties: {$ref: '#/components/schemas/Probability'}, description: 'By status of its weapon, the chance that the other lives and is given it.'}
    CombatReply:
      description: For an area, `victims` and `cells` take the place of `attacker`, `defender` and `outcomes`.
      allOf:
        - $ref: '#/components/schemas/FightOdds'
        - type: object
          properties:
            victims:
              type: array
              items:
                allOf:
                  - $ref: '#/components/schemas/FightOdds'
                  - {type: object, required: [unit], properties: {unit: {$ref: '#/components/schemas/UnitId'}}}
            cells: {$ref: '#/components/schemas/Cells', description: Those that the area covers.}
    FightOdds:
      type: object
      required: [kill_probability, death_probability]
      properties:
        attacker: {$ref: '#/components/schemas/Forecast'}
        defender:
          description: Null if it cannot strike back.
          oneOf:
            - {type: 'null'}
            - {$ref: '#/components/schemas/Forecast'}
        outcomes:
          description: Every end that can happen, ascending by the two HP.
          type: array
          items:
            type: object
            required: [attacker_hp, defender_hp, probability]
            properties:
              attacker_hp: {type: integer}
              defender_hp: {type: integer}
              probability: {$ref: '#/components/schemas/Probability'}
        kill_probability: {$ref: '#/components/schemas/Probability', description: 'That the defender dies; for an area, any foe.'}
        death_probability: {$ref: '#/components/schemas/Probability', description: That the attacker dies.}
    ChainRequest:
      type: object
      required: [defender, attackers]
      additionalProperties: false
      properties:
        rules:
          description: A preset (`classic` if absent), or changes to one.
          oneOf: [{$ref: '#/components/schemas/RuleChanges'}, {$ref: '#/components/schemas/Preset'}, {type: 'null'}]
        round: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: For formulas that read it; 1 if absent.}
        catalog: {oneOf: [{$ref: '#/components/schemas/Catalog'}, {type: 'null'}]}
        expect: {description: It is ignored.}
        defender: {$ref: '#/components/schemas/Fighter'}
        attackers:
          description: At most 8 when `order` is `best`.
          type: array
          minItems: 1
          maxItems: 16
          items:
            unevaluatedProperties: false
            allOf:
              - $ref: '#/components/schemas/AttackerFields'
              - type: object
                properties:
                  distance: {oneOf: [{$ref: '#/components/schemas/Distance'}, {type: 'null'}]}
        order:
          description: >-
            `given` if absent. `best` has the highest kill probability, then the fewest expected
            deaths, then the least expected net loss of the attackers' HP, then the lowest indices.
          type: [string, 'null']
          enum: [given, best, null]
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    ChainReply:
      type: object
      required: [order, kill_probability, defender_hp, attackers]
      properties:
        order: {type: array, items: {type: integer}, description: Indices into `attackers`.}
        kill_probability: {$ref: '#/components/schemas/Probability'}
        defender_hp:
          description: Ascending by HP.
          type: array
          items:
            type: object
            required: [hp, probability]
            properties:
              hp: {type: integer}
              probability: {$ref: '#/components/schemas/Probability'}
        attackers:
          description: In the request's order.
          type: array
          items:
            type: object
            required: [death_probability]
            properties:
              death_probability: {$ref: '#/components/schemas/Probability'}
    KillRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/TeamInBattle'
        - type: object
          required: [targets]
          properties:
            targets: {$ref: '#/components/schemas/UnitIds', minItems: 1, maxItems: 1024, description: Foes on the board.}
    KillReply:
      type: object
      required: [probability, exact, bound, plan]
      properties:
        probability: {$ref: '#/components/schemas/Probability', description: 'The highest chance that all the targets die; if not exact, what `plan` is proven to reach.'}
        exact: {type: boolean, description: False if time or memory ran out.}
        bound: {$ref: '#/components/schemas/Probability', description: No play does better. It equals `probability` when exact.}
        plan: {type: array, items: {$ref: '#/components/schemas/PlannedAction'}, description: 'The best first action, then those that follow if each fight has its likeliest result.'}
    ThreatRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitInBattle'
        - type: object
          properties:
            tolerance: {oneOf: [{$ref: '#/components/schemas/Probability'}, {type: 'null'}], description: A tile is done once its two bounds are this close; 0 if absent.}
            attacks: {type: [boolean, 'null'], description: Asks for the danger after each attack too.}
            target: {oneOf: [{$ref: '#/components/schemas/UnitId'}, {type: 'null'}], description: Only the attacks that strike this foe are listed.}
    ThreatReply:
      type: object
      required: [danger, tiles]
      properties:
        danger:
          description: Each cell that some foe can strike, with the unit where it stands.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [foes], properties: {foes: {$ref: '#/components/schemas/UnitIds'}}}
        tiles:
          description: Each cell where the unit may stop.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - $ref: '#/components/schemas/Risk'
              - {type: object, required: [attackers], properties: {attackers: {$ref: '#/components/schemas/UnitIds'}}}
        attacks:
          description: With `attacks`, each one open to the unit. The risk is that of the fight and of the foes' next phase.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Action'
              - $ref: '#/components/schemas/Risk'
              - {type: object, required: [kill_probability], properties: {kill_probability: {$ref: '#/components/schemas/Probability'}}}
    Risk:
      type: object
      required: [death_probability, at_least, exact]
      properties:
        death_probability: {$ref: '#/components/schemas/Probability'}
        at_least: {$ref: '#/components/schemas/Probability', description: A proven lower bound; the same number when exact.}
        exact: {type: boolean, description: 'If false, the probability is a proven upper bound.'}
    ActionRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitInBattle'
        - type: object
          properties:
            top: {type: [integer, 'null'], minimum: 1, maximum: 1000, description: How many actions to list; 1 if absent.}
            policy: {oneOf: [{$ref: '#/components/schemas/Policy'}, {type: 'null'}], description: '`classic` if absent.'}
            seed: {oneOf: [{$ref: '#/components/schemas/Seed'}, {type: 'null'}], description: For the lapses of `novice`; 0 if absent.}
    ScoredAction:
      allOf:
        - $ref: '#/components/schemas/Cell'
        - type: object
          required: [target, weapon, item, score, terms]
          properties:
            target: {$ref: '#/components/schemas/Target'}
            aim: {$ref: '#/components/schemas/Cell', description: Only for an area.}
            weapon: {$ref: '#/components/schemas/Index'}
            item: {$ref: '#/components/schemas/Index'}
            score: {type: number}
            terms: {type: object, additionalProperties: {type: number}, description: They sum to the score.}
    ActionReply:
      type: object
      required: [policy, actions, best]
      properties:
        policy: {$ref: '#/components/schemas/Policy'}
        actions: {type: array, items: {$ref: '#/components/schemas/ScoredAction'}}
        best:
          allOf:
            - $ref: '#/components/schemas/ScoredAction'
            - type: object
              required: [path]
              properties:
                path: {$ref: '#/components/schemas/Path'}
                combat: {$ref: '#/components/schemas/CombatReply', description: For an attack.}
    Policy:
      description: >-
        `greedy` plays boldly, as the enemies of most games do. `novice`, `careful` and `search` stand for
        a new player, a regular one and an expert. `classic` follows a fixed table of scores.
      type: string
      enum: [classic, greedy, novice, careful, search]
    Seed: {type: integer, minimum: 0, maximum: 9007199254740991}
    Effort:
      description: The search's count of work; 5 if absent.
      type: integer
      minimum: 1
      maximum: 10
    Order:
      allOf:
        - $ref: '#/components/schemas/Cell'
        - type: object
          required: [unit, target, weapon, item, path]
          properties:
            unit: {$ref: '#/components/schemas/UnitId'}
            target: {$ref: '#/components/schemas/Target'}
            aim: {$ref: '#/components/schemas/Cell', description: Only for an area.}
            weapon: {$ref: '#/components/schemas/Index'}
            item: {$ref: '#/components/schemas/Index'}
            path: {$ref: '#/components/schemas/Cells', description: From where the unit stood to where it ends.}
    TeamInBattle:
      allOf:
        - $ref: '#/components/schemas/Battle'
        - type: object
          required: [team]
          properties:
            team: {$ref: '#/components/schemas/Team'}
    TurnRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/TeamInBattle'
        - type: object
          properties:
            policy: {oneOf: [{$ref: '#/components/schemas/Policy'}, {type: 'null'}], description: '`search` if absent.'}
            seed: {oneOf: [{$ref: '#/components/schemas/Seed'}, {type: 'null'}], description: For the lapses of `novice`; 0 if absent.}
            effort: {oneOf: [{$ref: '#/components/schemas/Effort'}, {type: 'null'}]}
    PlannedAction:
      allOf:
        - $ref: '#/components/schemas/Order'
        - type: object
          required: [odds]
          properties:
            odds:
              description: The fight at the units' present HP. In `ai-turn` the plan's earlier fights are not counted; in `kill-chance` each has had its likeliest result. Null unless it attacks.
              type: [object, 'null']
              required: [kill_probability, death_probability, expected_damage]
              properties:
                kill_probability: {$ref: '#/components/schemas/Probability'}
                death_probability: {$ref: '#/components/schemas/Probability'}
                expected_damage: {type: number, description: As in the attacker's forecast.}
    TurnAction:
      allOf:
        - $ref: '#/components/schemas/PlannedAction'
        - type: object
          required: [danger]
          properties:
            danger:
              description: Where the unit ends, once the whole plan is played. Null if time ran out before any plan was whole.
              type: [object, 'null']
              required: [attackers, death_probability]
              properties:
                attackers: {$ref: '#/components/schemas/UnitIds', description: The foes that could strike it in their next phase.}
                death_probability: {$ref: '#/components/schemas/Probability', description: An estimate that it dies in its own fight or when they all attack it.}
    TurnReply:
      type: object
      required: [policy, actions, complete]
      properties:
        policy: {$ref: '#/components/schemas/Policy'}
        actions: {type: array, items: {$ref: '#/components/schemas/TurnAction'}, description: 'In the order to play them, and legal if nobody dies.'}
        complete: {type: boolean, description: False if time ran out; the plan is still legal.}
    PlayRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/Battle'
        - type: object
          properties:
            actions:
              type: [array, 'null']
              maxItems: 100000
              items:
                oneOf:
                  - $ref: '#/components/schemas/Action'
                  - description: Each unit that is waiting waits where it stands.
                    type: object
                    required: [end]
                    additionalProperties: false
                    properties:
                      end: {type: boolean, enum: [true]}
            policies: {type: [object, 'null'], additionalProperties: {oneOf: [{$ref: '#/components/schemas/Policy'}, {type: 'null'}]}, description: 'By team or side, the teams that the server plays.'}
            effort:
              description: One for all, or by team or side.
              oneOf:
                - {type: object, additionalProperties: {oneOf: [{$ref: '#/components/schemas/Effort'}, {type: 'null'}]}}
                - {$ref: '#/components/schemas/Effort'}
                - {type: 'null'}
            seed: {oneOf: [{$ref: '#/components/schemas/Seed'}, {type: 'null'}], description: 0 if absent.}
            game: {oneOf: [{$ref: '#/components/schemas/Seed'}, {type: 'null'}], description: 'The game''s number, as in `simulate`; 0 if absent.'}
            last_round: {oneOf: [{$ref: '#/components/schemas/Round'}, {type: 'null'}], description: 'It is drawn when this ends. If every team has a policy, by default where `simulate` would stop.'}
    Event:
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [phase, moves, strikes, heals, regains, gains, loses, dies, arrives, leaves, wakes, fires]}
        round: {type: integer, description: Of a phase.}
        team: {type: string, description: Of a phase.}
        unit: {$ref: '#/components/schemas/UnitId', description: In all but `phase` and `fires`.}
        path: {$ref: '#/components/schemas/Cells', description: Of a move. One that stays has one cell.}
        target: {$ref: '#/components/schemas/UnitId', description: Of a strike or an item.}
        weapon: {type: integer}
        result: {type: string, enum: [miss, hit, critical]}
        damage: {type: integer, description: The HP really taken.}
        drained: {type: integer, description: The HP really regained by the striker.}
        item: {type: integer}
        amount: {type: integer, description: The HP healed or regained; negative if it hurts.}
        status: {type: string}
        turns: {type: [integer, 'null'], description: Of a status gained; null for no end.}
        trigger: {type: string}
    PlayState:
      description: Laid over the request, it is the new position.
      type: object
      required: [round, team, acted, units]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        team: {$ref: '#/components/schemas/Team'}
        acted: {$ref: '#/components/schemas/UnitIds'}
        units: {type: array, items: {$ref: '#/components/schemas/Unit'}, description: 'As they were sent, with what has changed.'}
        triggers: {type: array, items: {$ref: '#/components/schemas/Trigger'}, description: 'Those yet to fire, if the level has the field.'}
        map: {type: array, items: {type: array, items: {type: string}}, description: 'Terrain names, if a trigger changed it.'}
    PlayReply:
      type: object
      required: [events, state, waiting, over, winner, complete]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/Event'}, description: 'All that happened, in order.'}
        state: {$ref: '#/components/schemas/PlayState'}
        waiting: {$ref: '#/components/schemas/UnitIds', description: The units that may act now.}
        over: {type: boolean}
        winner: {type: [string, 'null'], description: A side; null for a draw or while it goes on.}
        complete: {type: boolean, description: 'False if time ran out while a policy was playing. `state` is still a true position.'}
    SimulationRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/Simulation'
    Simulation:
      allOf:
        - $ref: '#/components/schemas/Battle'
        - type: object
          properties:
            games: {type: [integer, 'null'], minimum: 1, maximum: 100000, description: '100 if absent. For `tune`, the most for one setting; 2,000 if absent.'}
            seed: {type: [integer, 'null'], minimum: 0, maximum: 9007199254740991, description: 0 if absent.}
            first_game: {type: [integer, 'null'], minimum: 0, maximum: 9007199254740991, description: The number of the first game; 0 if absent.}
            max_rounds: {type: [integer, 'null'], minimum: 1, maximum: 1000, description: 'A game that lasts longer is drawn. If absent, 30, or as many as the latest `survive` needs.'}
            policies:
              description: >-
                By team or by side, a team's entry first. A team with no entry plays `careful` if it is
                named `player` or no team is, and else `greedy`.
              type: [object, 'null']
              additionalProperties: {oneOf: [{$ref: '#/components/schemas/Policy'}, {type: 'null'}]}
            effort:
              description: One for all, or by team or side.
              oneOf:
                - {type: object, additionalProperties: {oneOf: [{$ref: '#/components/schemas/Effort'}, {type: 'null'}]}}
                - {$ref: '#/components/schemas/Effort'}
                - {type: 'null'}
            log: {type: [boolean, 'null'], description: 'Asks for the first game, action by action.'}
            each_game: {type: [boolean, 'null'], description: Asks for `results`.}
    UnitPicks:
      description: Exactly one of these.
      type: object
      properties:
        ids: {type: [array, 'null'], items: {$ref: '#/components/schemas/UnitId'}}
        team: {type: [string, 'null']}
        tag: {type: [string, 'null']}
    StatAdditions:
      description: By built-in or own stat. `max_hp` moves `hp` with it. Results are kept within limits, and HP at 1 or more.
      type: object
      additionalProperties: {type: [integer, 'null'], minimum: -19998, maximum: 19998}
    CountedSide:
      description: The side whose wins count. If absent, that of the team `player`, else of the first team.
      type: string
    UnitEdit:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitPicks'
        - type: object
          description: Either of these.
          properties:
            add: {oneOf: [{$ref: '#/components/schemas/StatAdditions'}, {type: 'null'}]}
            remove: {type: [boolean, 'null']}
    ComparisonRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/Simulation'
        - type: object
          properties:
            side: {oneOf: [{$ref: '#/components/schemas/CountedSide'}, {type: 'null'}]}
            variants:
              type: [array, 'null']
              maxItems: 64
              items:
                type: object
                required: [name]
                additionalProperties: false
                properties:
                  name: {type: string}
                  patch: {type: [object, 'null'], additionalProperties: true, description: 'A JSON merge patch on the request, but for the fields that choose the games.'}
                  units: {type: [array, 'null'], items: {$ref: '#/components/schemas/UnitEdit'}, description: 'Applied in order, after `patch`.'}
            without_each: {type: [string, 'null'], description: 'A team. Adds a variant without each of its units, but for those that an objective or trigger names.'}
    ComparisonReply:
      type: object
      required: [side, base, variants, complete]
      properties:
        side: {type: string}
        base: {$ref: '#/components/schemas/SimulationReply'}
        variants:
          type: array
          items:
            type: object
            required: [name, difference, changed, report]
            properties:
              name: {type: string}
              difference:
                description: Its win rate less the base's, with a 95% interval for paired games.
                type: object
                required: [rate, low, high]
                properties: {rate: {type: number}, low: {type: number}, high: {type: number}}
              changed: {type: integer, description: The games that one won and the other did not.}
              report: {$ref: '#/components/schemas/SimulationReply'}
        complete: {type: boolean, description: 'If false, all have still played the same games.'}
        stopped_by: {$ref: '#/components/schemas/StoppedBy'}
    Knob:
      description: Either some units and `add`, or `define`.
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/UnitPicks'
        - type: object
          required: [from, to]
          properties:
            add: {oneOf: [{$ref: '#/components/schemas/StatAdditions'}, {type: 'null'}], description: 'At a setting s, each unit gets it floor(s) times, and the first s - floor(s) of them once more.'}
            define: {type: [string, 'null'], description: 'A definition of the rules, which becomes the setting.'}
            from: {type: number}
            to: {type: number}
            step: {type: [number, 'null'], exclusiveMinimum: 0, description: For `define`; 1 if absent.}
    TuningRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/Simulation'
        - type: object
          required: [knob]
          properties:
            side: {oneOf: [{$ref: '#/components/schemas/CountedSide'}, {type: 'null'}]}
            knob: {$ref: '#/components/schemas/Knob'}
            target: {oneOf: [{$ref: '#/components/schemas/Probability'}, {type: 'null'}]}
            tolerance: {oneOf: [{$ref: '#/components/schemas/Probability'}, {type: 'null'}], description: 0.03 if absent.}
    MeasuredWinRate:
      allOf:
        - $ref: '#/components/schemas/WinRate'
        - {type: object, required: [games], properties: {games: {type: integer}}}
    TuningReply:
      description: Without a `target`, it has only the required fields.
      type: object
      required: [curve, side, policies, complete]
      properties:
        setting: {type: number, description: The one nearest the target.}
        found: {type: boolean, description: Whether `win_rate` is within `tolerance` of the target.}
        win_rate:
          description: On games that had no part in the choice; null if none was finished.
          oneOf: [{$ref: '#/components/schemas/MeasuredWinRate'}, {type: 'null'}]
        cliff:
          description: Two settings next to each other, between which the rate jumps across the target by more than 0.2.
          type: [object, 'null']
          required: [from, to]
          properties: {from: {type: number}, to: {type: number}}
        patch: {type: object, additionalProperties: true, description: The merge patch that makes the level at `setting`.}
        curve:
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/MeasuredWinRate'
              - {type: object, required: [setting], properties: {setting: {type: number}}}
        side: {type: string}
        policies: {type: object, additionalProperties: {$ref: '#/components/schemas/Policy'}}
        complete: {type: boolean}
        stopped_by: {$ref: '#/components/schemas/StoppedBy'}
    StoppedBy:
      description: Only if `complete` is false.
      type: string
      enum: [time, memory, cancel]
    WinRate:
      description: The share of games won, and its 95% Wilson interval.
      type: object
      required: [rate, low, high]
      properties:
        rate: {$ref: '#/components/schemas/Probability'}
        low: {$ref: '#/components/schemas/Probability'}
        high: {$ref: '#/components/schemas/Probability'}
    LoggedAction:
      allOf:
        - $ref: '#/components/schemas/Order'
        - type: object
          required: [round, strikes, unit_hp, target_hp]
          properties:
            round: {type: integer, description: From the request's `round`.}
            strikes:
              type: array
              items:
                type: object
                required: [unit, target, weapon, result, damage, drained]
                properties:
                  target: {$ref: '#/components/schemas/UnitId'}
                  weapon: {type: integer}
                  drained: {type: integer, description: The HP really regained by the striker.}
                  unit: {$ref: '#/components/schemas/UnitId', description: The striker.}
                  result: {type: string, enum: [miss, hit, critical]}
                  damage: {type: integer, description: The HP really taken.}
            unit_hp: {type: integer, description: After the action.}
            target_hp: {type: [integer, 'null'], description: After the action; null for a wait.}
    SimulationReply:
      type: object
      required: [games, wins, draws, win_rates, endings, stalled, rounds, policies, losses, clean_wins, survival, units, triggers, deaths, complete]
      properties:
        games: {type: integer, description: Those that were finished.}
        wins: {type: object, additionalProperties: {type: integer}, description: By side.}
        draws: {type: integer}
        win_rates: {type: object, additionalProperties: {$ref: '#/components/schemas/WinRate'}, description: By side.}
        endings:
          description: How many games ended in each way.
          type: object
          required: [objectives, rout, draw]
          properties:
            objectives: {type: array, items: {type: integer}}
            rout: {type: integer}
            draw: {type: integer}
        stalled: {type: integer, description: Draws in whose last five rounds no strike took HP.}
        rounds:
          description: The rounds played in the games that were won; null if none was.
          type: [object, 'null']
          required: [mean, median, min, max]
          properties:
            mean: {type: number}
            median: {type: number}
            min: {type: integer}
            max: {type: integer}
        units:
          description: By unit id, means for a game. Damage is the HP really taken.
          type: object
          additionalProperties:
            type: object
            required: [kills, damage_dealt, damage_taken]
            properties:
              kills: {type: number}
              damage_dealt: {type: number}
              damage_taken: {type: number}
        triggers: {type: object, additionalProperties: {$ref: '#/components/schemas/Probability'}, description: 'By name, the share of games in which it fired.'}
        deaths:
          description: Each cell where a unit died.
          type: array
          items:
            allOf:
              - $ref: '#/components/schemas/Cell'
              - {type: object, required: [count], properties: {count: {type: integer}}}
        survival: {type: object, additionalProperties: {$ref: '#/components/schemas/Probability'}, description: 'By unit id, the share of games that it lived through.'}
        policies: {type: object, additionalProperties: {$ref: '#/components/schemas/Policy'}, description: 'By team, the policy that it played.'}
        losses:
          description: By team at the start, how many games ended with 0, 1, 2... of its units dead.
          type: object
          additionalProperties: {type: array, items: {type: integer}}
        clean_wins: {type: object, additionalProperties: {type: integer}, description: 'By team, the games that its side won with none of its own units dead.'}
        complete: {type: boolean, description: Whether every game was played.}
        stopped_by: {$ref: '#/components/schemas/StoppedBy'}
        results:
          description: With `each_game`.
          type: array
          items:
            type: object
            required: [game, winner, rounds, dead]
            properties:
              game: {type: integer, description: 'Its number, from `first_game`.'}
              winner: {type: [string, 'null'], description: A side; null for a draw.}
              rounds: {type: integer}
              dead: {type: array, items: {$ref: '#/components/schemas/UnitId'}}
        log:
          description: With `log`, the first game.
          type: object
          required: [winner, rounds, actions, events]
          properties:
            winner: {type: [string, 'null'], description: A side; null for a draw.}
            rounds: {type: integer}
            actions: {type: array, items: {$ref: '#/components/schemas/LoggedAction'}}
            events:
              type: array
              items:
                type: object
                required: [round, before, unit, kind, hp]
                properties:
                  round: {type: integer}
                  before: {type: integer, description: The index of the action that it comes before.}
                  unit: {$ref: '#/components/schemas/UnitId'}
                  kind: {type: string, enum: [arrives, regains]}
                  hp: {type: integer, description: After the event.}

    SwapPuzzle:
      type: object
      required: [board]
      properties:
        board: {$ref: '#/components/schemas/Grid', description: 'At most 4,096 cells. `#` is a wall, `.` a blank, and any other symbol a letter.'}
        shape:
          oneOf: [{$ref: '#/components/schemas/Grid'}, {type: 'null'}]
          description: >-
            `.`, `0` and space are holes, and one other symbol marks up to 64 cells to fill. Its rows
            are never trimmed or split. A 2 x 2 square if absent.
        rotations: {type: [boolean, 'null'], description: Lets the shape also stand turned by quarter turns.}
        letters: {type: [array, 'null'], maxItems: 4096, items: {$ref: '#/components/schemas/Symbol'}, description: Which letters compete; all on the board if absent.}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    SwapRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/SwapPuzzle'
        - type: object
          properties:
            count_all: {type: [boolean, 'null'], description: Counts for the losing letters too.}
    SwapResult:
      type: object
      required: [swaps, count]
      properties:
        swaps: {type: [integer, 'null'], description: The minimum; null if there is no way to win.}
        count: {type: [string, 'null'], pattern: '^[0-9]+$', description: 'The strategies that short, in decimal; null if not counted.'}
    SwapReply:
      allOf:
        - $ref: '#/components/schemas/SwapResult'
        - type: object
          required: [solvable, goals, complete, by_letter, solution]
          properties:
            solvable: {type: boolean}
            goals: {type: [integer, 'null'], description: 'The different ends of those strategies: pairs of a letter and the cells that it fills. Null if not counted.'}
            complete: {type: boolean, description: False if time or memory ran out while counting.}
            by_letter:
              description: Each competing letter, by code point.
              type: array
              items:
                allOf:
                  - $ref: '#/components/schemas/SwapResult'
                  - {type: object, required: [letter], properties: {letter: {type: string}}}
            solution:
              description: One shortest strategy.
              type: [object, 'null']
              required: [letter, swaps]
              properties:
                letter: {type: string}
                swaps:
                  type: array
                  items: {type: array, minItems: 2, maxItems: 2, items: {$ref: '#/components/schemas/Cell'}}
    GenerateRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: '#/components/schemas/SwapPuzzle'
        - type: object
          required: [swaps]
          properties:
            swaps: {type: integer, minimum: 0, maximum: 4095, description: The minimum that each puzzle must have.}
            unique: {type: [boolean, 'null'], description: Asks for `goals` of 1; true if absent.}
            puzzles: {type: [integer, 'null'], minimum: 1, maximum: 1000, description: 'How many boards, no two of which only relabel letters; 1 if absent.'}
            seed: {type: [integer, 'null'], format: int64, minimum: 0, maximum: 9007199254740991, description: 0 if absent.}
    MadePuzzle:
      type: object
      required: [board, swaps, count, goals, decoys, solution]
      properties:
        board:
          description: Rows of text, or arrays if a token is longer than one character or could set cells apart.
          type: array
          items:
            oneOf: [{type: string}, {type: array, items: {type: string}}]
        swaps: {type: integer}
        count: {type: string, pattern: '^[0-9]+$', description: 'The shortest strategies, in decimal.'}
        goals: {type: integer, description: The different ends that they reach.}
        decoys: {type: integer, description: The ends that take exactly one swap more.}
        solution:
          description: One shortest strategy.
          type: object
          required: [letter, swaps]
          properties:
            letter: {type: string}
            swaps:
              type: array
              items: {type: array, minItems: 2, maxItems: 2, items: {$ref: '#/components/schemas/Cell'}}
    GenerateReply:
      type: object
      required: [puzzles, complete, exhausted]
      properties:
        puzzles: {type: array, items: {$ref: '#/components/schemas/MadePuzzle'}}
        complete: {type: boolean, description: False if there are fewer puzzles than ordered.}
        exhausted: {type: boolean, description: 'True if they are fewer because no more exist, and not because time, memory or room in the reply ran out.'}

    LevelFile:
      description: A file's text, or its JSON as it is.
      oneOf:
        - {type: string}
        - {type: object, additionalProperties: true}
    ImportRequest:
      type: object
      required: [file]
      additionalProperties: false
      properties:
        file: {$ref: '#/components/schemas/LevelFile'}
        files:
          description: The tilesets, templates and separate levels that it refers to, by path or by bare name, and any `.tiled-project`.
          type: [object, 'null']
          additionalProperties: {oneOf: [{$ref: '#/components/schemas/LevelFile'}, {type: 'null'}]}
        level:
          description: An LDtk level's identifier, or its index from 0. The first if absent.
          oneOf:
            - {type: string}
            - {type: integer, minimum: 0}
            - {type: 'null'}
        layers: {type: [array, 'null'], minItems: 1, items: {type: string}, description: 'The layers to use. If absent, the visible ones, hidden ones of collisions, and all IntGrid and entity layers in LDtk.'}
        by: {type: [string, 'null'], enum: [label, tile, null], description: 'With `tile`, a Tiled cell is its topmost tile''s global id, or 0.'}
        with:
          description: Fields to lay under `request`, such as `rules` and `catalog`, and what things mean.
          type: [object, 'null']
          additionalProperties: true
          properties:
            meanings:
              description: The first of these that names a tile or an object decides, in place of any guess.
              type: [object, 'null']
              additionalProperties: false
              properties:
                tiles: {oneOf: [{$ref: '#/components/schemas/Meanings'}, {type: 'null'}], description: 'By tileset and id, as `dungeon:17`.'}
                names: {oneOf: [{$ref: '#/components/schemas/Meanings'}, {type: 'null'}]}
                classes: {oneOf: [{$ref: '#/components/schemas/Meanings'}, {type: 'null'}]}
                layers: {oneOf: [{$ref: '#/components/schemas/Meanings'}, {type: 'null'}]}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    Meanings:
      type: object
      additionalProperties:
        description: '`nothing`, `open`, `blocked`, the name of a terrain, or the fields of a unit.'
        oneOf:
          - {type: string}
          - {type: object, additionalProperties: true}
          - {type: 'null'}
    ImportSummary:
      type: object
      required: [playable, walkable, units, in_walls, cut_off, unused_layers, barred, refusal]
      properties:
        playable: {type: boolean, description: 'The tactics routes take `request`, some unit can walk to a foe or a trigger may open the way, and none is in a wall.'}
        walkable: {type: number, description: The share of the level's cells that are not barred.}
        units: {type: object, additionalProperties: {type: integer}, description: How many each team has.}
        in_walls: {type: array, items: {type: string}, description: Units on a cell that they could not enter.}
        cut_off: {type: array, items: {type: string}, description: Units that can walk to no foe.}
        unused_layers: {type: array, items: {type: string}, description: Those that give `request` nothing.}
        barred: {type: array, items: {type: string}, description: The terrains of `request` that most units cannot enter.}
        refusal:
          description: Why the tactics routes would refuse `request`.
          type: [object, 'null']
          required: [pointer, detail]
          properties:
            pointer: {type: string}
            detail: {type: string}
    LevelObject:
      type: object
      required: [layer, name, class, x, 'y', properties]
      properties:
        layer: {type: string}
        name: {type: string}
        class: {type: string}
        x: {type: integer, format: int64, description: 'Of the cell under its centre, or the one that LDtk gives it. It may be off the map.'}
        'y': {type: integer, format: int64}
        properties: {type: object, additionalProperties: true}
    ImportReply:
      type: object
      required: [summary, map, grid, origin, names, objects, layers, levels, request, notes]
      properties:
        summary: {$ref: '#/components/schemas/ImportSummary'}
        map: {type: array, items: {type: array, items: {$ref: '#/components/schemas/Symbol'}}, description: 'Rows of names, or of tile ids. An infinite map is cut to the tiles in use.'}
        grid: {type: string, description: The value for `rules.grid`.}
        origin:
          description: The editor's cell for x 0, y 0.
          type: object
          required: [x, 'y']
          properties:
            x: {type: integer}
            'y': {type: integer}
        names:
          description: By each name or id in `map`.
          type: object
          additionalProperties:
            type: object
            required: [cells, properties]
            properties:
              cells: {type: integer, description: How many have it.}
              properties: {type: object, additionalProperties: true}
        objects: {type: array, items: {$ref: '#/components/schemas/LevelObject'}, description: In the file's order.}
        layers: {type: array, items: {type: string}, description: The names that `layers` may have.}
        levels: {type: array, items: {type: string}, description: The identifiers of an LDtk project's levels.}
        request: {$ref: '#/components/schemas/Battle', description: 'For the tactics routes: terrain from tiles and shapes, and units from objects. A staggered map is turned onto a square grid.'}
        notes: {type: array, items: {type: string}, description: 'What is amiss, then each guess made for `request`, each name with no meaning, and each thing left out.'}
    TableRequest:
      type: object
      required: [file]
      additionalProperties: false
      properties:
        file: {type: string, description: The table's text. Its header is the first row with a `name` column.}
        kind: {type: [string, 'null'], enum: [units, weapons, items, null], description: Told from the columns if absent.}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}]}
    TableReply:
      type: object
      required: [request, warnings, notes]
      properties:
        request:
          description: To lay under a level.
          type: object
          required: [catalog, rules]
          properties:
            catalog: {type: object, additionalProperties: true}
            rules: {$ref: '#/components/schemas/RuleChanges'}
        warnings: {type: array, items: {type: string}, description: 'What is likely a slip in the table, such as a misspelt column.'}
        notes: {type: array, items: {type: string}, description: 'The warnings, then each guess.'}

    BatchRequest:
      type: object
      required: [requests]
      additionalProperties: false
      properties:
        requests:
          type: array
          maxItems: 1000
          items:
            type: object
            required: [route, body]
            additionalProperties: false
            properties:
              route: {type: string, description: The path of any POST route but this one.}
              body: {type: object, additionalProperties: true}
        time_limit_ms: {oneOf: [{$ref: '#/components/schemas/TimeLimit'}, {type: 'null'}], description: 'For all the items together; if absent, the largest allowed.'}
    BatchReply:
      type: object
      required: [responses]
      properties:
        responses:
          type: array
          items:
            type: object
            required: [status, body]
            properties:
              status: {type: integer}
              body: {type: object, additionalProperties: true, description: 'The route''s reply, or a problem document.'}
