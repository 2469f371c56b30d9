title: Sport and games
description: Pitches, pools, playgrounds and boards
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Pelé and Marta became legends of this eleven-a-side game
    answer: football
    difficulty: easy
  - text: Played on the grass courts of Wimbledon
    answer: tennis
    difficulty: easy
  - text: England and Australia play it for the Ashes
    answer: cricket
    difficulty: easy
  - text: Eighteen holes, a bag of clubs and as few strokes as you can
    answer: golf
    difficulty: easy
  - text: Oval-ball game of scrums, line-outs and tries
    answer: rugby
    difficulty: easy
  - text: Tall players dribble, shoot and slam dunk
    answer: basketball
    difficulty: easy
  - text: Racing up and down the lanes of a pool
    answer: swimming
    difficulty: easy
  - text: Two kings and two queens meet on sixty-four squares
    answer: chess
    difficulty: easy
  - text: Three little arrows, thrown in the hope of 180
    answer: darts
    difficulty: easy
  - text: Gliding down a snowy slope with a long runner on each foot
    answer: skiing
    difficulty: easy
  - text: Standing on a board to ride a breaking wave
    answer: surfing
    difficulty: easy
  - text: The sport of the Tour de France
    answer: cycling
    difficulty: easy
  - text: American game of pitchers, diamonds and home runs
    answer: baseball
    difficulty: easy
  - text: A running race of just over 42 kilometres
    answer: marathon
    difficulty: easy
  - text: Wears big gloves and dives to save penalties
    answer: goalkeeper
    difficulty: easy
  - text: Official who shows the yellow and red cards
    answer: referee
    difficulty: easy
  - text: One shrill blast on it starts the match
    answer: whistle
    difficulty: easy
  - text: The shining cup that the winners lift
    answer: trophy
    difficulty: easy
  - text: Gold, silver or bronze prize presented on the podium
    answer: medal
    difficulty: easy
  - text: Hard hat strapped on before a bike ride
    answer: helmet
    difficulty: easy
  - text: Huge sports ground ringed by thousands of seats
    answer: stadium
    difficulty: easy
  - text: Springy sheet for bouncing and somersaults
    answer: trampoline
    difficulty: easy
  - text: Spotted cubes you shake and roll
    answer: dice
    difficulty: easy
  - text: Spotted tiles to match end to end, or topple in a row
    answer: dominoes
    difficulty: easy
  - text: Puzzle best begun with the corners and edges
    answer: jigsaw
    difficulty: easy
  - text: Jump along chalked, numbered squares on one leg
    answer: hopscotch
    difficulty: easy
  - text: One player counts with eyes shut while the rest vanish
    answer: hide and seek
    difficulty: easy
  - text: Little glass balls flicked across the playground
    answer: marbles
    difficulty: easy
  - text: Shout it when all the numbers on your card have been called
    answer: bingo
    difficulty: easy
  - text: A deck on four wheels, for ollies and kickflips
    answer: skateboard
    difficulty: easy
  - text: The sport of the beam, the vault and the rings
    answer: gymnastics
    difficulty: easy
  - text: Team race in which a baton is handed on
    answer: relay
    difficulty: easy
  - text: The player who wears the armband and leads the team
    answer: captain
    difficulty: easy
  - text: They keep the pool water out of your eyes
    answer: goggles
    difficulty: easy
  - text: Jumping over a turning rope, often to a rhyme
    answer: skipping
    difficulty: easy
  - text: Puzzle with clues numbered in a black and white grid
    answer: crossword
    difficulty: easy
  - text: Racing boats with nothing but the wind for power
    answer: sailing
    difficulty: easy
  - text: Twisting from a high board into the pool with barely a splash
    answer: diving
    difficulty: easy
  - text: Two teams heave on opposite ends of one rope
    answer: tug of war
    difficulty: easy
  - text: Racket game whose feathered missile flies over a high net
    answer: badminton
    difficulty: medium
  - text: Bump, set and spike, indoors or on the beach
    answer: volleyball
    difficulty: medium
  - text: Seven-a-side game with bibs marked GS, WA and C
    answer: netball
    difficulty: medium
  - text: Skaters with sticks chase a puck
    answer: ice hockey
    difficulty: medium
  - text: Ping-pong by its Olympic name
    answer: table tennis
    difficulty: medium
  - text: Fifteen reds, six colours and a break of 147
    answer: snooker
    difficulty: medium
  - text: The sport of bows, quivers and golden target centres
    answer: archery
    difficulty: medium
  - text: Oxford and Cambridge race at it on the Thames
    answer: rowing
    difficulty: medium
  - text: Masked sport of foil, épée and sabre
    answer: fencing
    difficulty: medium
  - text: Japanese sport of throws whose name means the gentle way
    answer: judo
    difficulty: medium
  - text: Martial art whose name means empty hand
    answer: karate
    difficulty: medium
  - text: The spear thrown in athletics
    answer: javelin
    difficulty: medium
  - text: Heavy plate sent flying by a spinning athlete
    answer: discus
    difficulty: medium
  - text: A sprint with ten barriers in the way
    answer: hurdles
    difficulty: medium
  - text: Clearing a very high bar with the help of a long bendy stick
    answer: pole vault
    difficulty: medium
  - text: Swim, then cycle, then run
    answer: triathlon
    difficulty: medium
  - text: A cork with sixteen feathers, hit over a net
    answer: shuttlecock
    difficulty: medium
  - text: Three stumps topped by two bails
    answer: wicket
    difficulty: medium
  - text: Calls the score from a high chair at Wimbledon
    answer: umpire
    difficulty: medium
  - text: Three steps for the top three finishers
    answer: podium
    difficulty: medium
  - text: Three goals by one player in one match
    answer: hat-trick
    difficulty: medium
  - text: The king is attacked and has no way out
    answer: checkmate
    difficulty: medium
  - text: The chess piece that moves in an L shape
    answer: knight
    difficulty: medium
  - text: Chess piece that only ever travels diagonally
    answer: bishop
    difficulty: medium
  - text: Fill each row, column and box with one to nine
    answer: sudoku
    difficulty: medium
  - text: Party game of miming book and film titles
    answer: charades
    difficulty: medium
  - text: When the tune stops, there is one seat too few
    answer: musical chairs
    difficulty: medium
  - text: Board game of lucky climbs and slithering falls
    answer: snakes and ladders
    difficulty: medium
  - text: Vaulting over the bent backs of your friends
    answer: leapfrog
    difficulty: medium
  - text: Swimming stroke named after an insect
    answer: butterfly
    difficulty: medium
  - text: Racket game in a walled court, named like a fruit drink
    answer: squash
    difficulty: medium
  - text: Japanese wrestling in a ring of straw bales
    answer: sumo
    difficulty: medium
  - text: Narrow Inuit boat driven by a double-bladed paddle
    answer: kayak
    difficulty: medium
  - text: Costumed character who brings the team luck
    answer: mascot
    difficulty: medium
  - text: Flagged when a striker is too far forward as the pass is played
    answer: offside
    difficulty: medium
  - text: Games that feature goalball, boccia and wheelchair racing
    answer: Paralympics
    difficulty: medium
  - text: The jester in a pack of cards
    answer: joker
    difficulty: medium
  - text: Olympic event in which a loaded barbell is raised overhead
    answer: weightlifting
    difficulty: medium
  - text: Seven-a-side ball game played by swimmers in numbered caps
    answer: water polo
    difficulty: medium
  - text: Sweepers guide granite stones along the ice
    answer: curling
    difficulty: hard
  - text: Native North American game played with netted sticks
    answer: lacrosse
    difficulty: hard
  - text: Lawn game of mallets and hoops
    answer: croquet
    difficulty: hard
  - text: Race fifteen counters round a board of twenty-four points
    answer: backgammon
    difficulty: hard
  - text: Ten athletics events over two days
    answer: decathlon
    difficulty: hard
  - text: Arena with a steeply banked track for bikes
    answer: velodrome
    difficulty: hard
  - text: The main bunch of riders in a road race
    answer: peloton
    difficulty: hard
  - text: A zigzag ski race between poles
    answer: slalom
    difficulty: hard
  - text: Olympic event sometimes called horse ballet
    answer: dressage
    difficulty: hard
  - text: Forty-all in tennis
    answer: deuce
    difficulty: hard
  - text: One under par on a hole
    answer: birdie
    difficulty: hard
  - text: Racing sledge ridden feet first, lying on your back
    answer: luge
    difficulty: hard
  - text: Track race with barriers and a water jump
    answer: steeplechase
    difficulty: hard
  - text: A chess draw when you are not in check but cannot move
    answer: stalemate
    difficulty: hard
  - text: South Asian tag sport in which a raider chants the game's name
    answer: kabaddi
    difficulty: hard
  - text: Chinese tile game of winds, dragons and bamboos
    answer: mahjong
    difficulty: hard
  - text: Korean martial art famed for its high kicks
    answer: taekwondo
    difficulty: hard
  - text: A festival of boat races, such as Henley's
    answer: regatta
    difficulty: hard
  - text: Game of flipping small counters into a pot with a squidger
    answer: tiddlywinks
    difficulty: hard
