title: Land, sea and weather
description: Mountains, oceans, rocks and skies
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Mountain that can blow its top
    answer: volcano
    difficulty: easy
  - text: Arc of colours that appears when the sun shines through a shower
    answer: rainbow
    difficulty: easy
  - text: The rumble that follows a flash in the sky
    answer: thunder
    difficulty: easy
  - text: Giant spark that zigzags down from a storm
    answer: lightning
    difficulty: easy
  - text: The Sahara is one, and so is the Gobi
    answer: desert
    difficulty: easy
  - text: Piece of ground with sea on every side
    answer: island
    difficulty: easy
  - text: Where a river tumbles over a sheer drop
    answer: waterfall
    difficulty: easy
  - text: Floating frozen giant with about nine tenths of its bulk hidden
    answer: iceberg
    difficulty: easy
  - text: Six-armed crystal that drifts down in winter
    answer: snowflake
    difficulty: easy
  - text: Fluffy white shape drifting across a blue sky
    answer: cloud
    difficulty: easy
  - text: Strip of shore for buckets, spades and deckchairs
    answer: beach
    difficulty: easy
  - text: The Nile, the Thames or the Danube
    answer: river
    difficulty: easy
  - text: Kilimanjaro or Ben Nevis, for example
    answer: mountain
    difficulty: easy
  - text: Natural hollow in the rock where bats may roost
    answer: cave
    difficulty: easy
  - text: Shaking of the ground when a fault suddenly slips
    answer: earthquake
    difficulty: easy
  - text: Spinning funnel of air, nicknamed a twister
    answer: tornado
    difficulty: easy
  - text: Little pool on the path, made for jumping in
    answer: puddle
    difficulty: easy
  - text: Frozen spike that grows drip by drip from the roof
    answer: icicle
    difficulty: easy
  - text: Low ground running between two lines of hills
    answer: valley
    difficulty: easy
  - text: Steep rock face, famously white at Dover
    answer: cliff
    difficulty: easy
  - text: Comes in and goes out at the pull of the Moon
    answer: tide
    difficulty: easy
  - text: A surfer waits to catch a good one
    answer: wave
    difficulty: easy
  - text: Molten rock once it has poured out into the open
    answer: lava
    difficulty: easy
  - text: Thick murk that makes ships sound their horns
    answer: fog
    difficulty: easy
  - text: White sparkle on the grass after a clear, cold night
    answer: frost
    difficulty: easy
  - text: Gentle wind, just enough to rustle the leaves
    answer: breeze
    difficulty: easy
  - text: Superior, Victoria or Windermere
    answer: lake
    difficulty: easy
  - text: The widest and deepest stretch of water on the planet
    answer: Pacific Ocean
    difficulty: easy
  - text: Highest summit above sea level
    answer: Mount Everest
    difficulty: easy
  - text: Imaginary belt round the middle of the globe
    answer: equator
    difficulty: easy
  - text: Spot where every direction is south
    answer: North Pole
    difficulty: easy
  - text: Frozen continent where emperor penguins breed
    answer: Antarctica
    difficulty: easy
  - text: Trace of ancient life preserved in rock
    answer: fossil
    difficulty: easy
  - text: Sparkling gem that is carbon through and through
    answer: diamond
    difficulty: easy
  - text: Small stone rubbed smooth and round by water
    answer: pebble
    difficulty: easy
  - text: When the western sky glows as the day ends
    answer: sunset
    difficulty: easy
  - text: Balls of ice that bounce off the ground in a storm
    answer: hail
    difficulty: easy
  - text: Colourful undersea ridge built by tiny polyps
    answer: coral reef
    difficulty: easy
  - text: Season with the longest nights
    answer: winter
    difficulty: easy
  - text: River of ice that creeps down a valley
    answer: glacier
    difficulty: medium
  - text: Mass of snow suddenly rushing down a slope
    answer: avalanche
    difficulty: medium
  - text: Snowstorm with howling winds and next to no visibility
    answer: blizzard
    difficulty: medium
  - text: Huge Atlantic storm with a calm eye and a name of its own
    answer: hurricane
    difficulty: medium
  - text: Seasonal wind that brings India its summer rains
    answer: monsoon
    difficulty: medium
  - text: Hot spring that spouts, like Old Faithful
    answer: geyser
    difficulty: medium
  - text: Green, watered spot amid the desert sands
    answer: oasis
    difficulty: medium
  - text: Deep gorge, such as the Grand one in Arizona
    answer: canyon
    difficulty: medium
  - text: Hill of sand heaped up by the wind
    answer: dune
    difficulty: medium
  - text: Calm, shallow water sheltered behind a reef or sandbar
    answer: lagoon
    difficulty: medium
  - text: Land almost surrounded by water, like Florida
    answer: peninsula
    difficulty: medium
  - text: Wide tidal mouth where a river meets the sea
    answer: estuary
    difficulty: medium
  - text: Fan of land at a river mouth, named after a Greek letter
    answer: delta
    difficulty: medium
  - text: Long spell with far too little rain
    answer: drought
    difficulty: medium
  - text: Rain so fine that it is barely more than mist
    answer: drizzle
    difficulty: medium
  - text: Line where the sea seems to meet the sky
    answer: horizon
    difficulty: medium
  - text: Curtain of green light dancing over polar skies
    answer: aurora
    difficulty: medium
  - text: Cold, treeless plain that rings the Arctic
    answer: tundra
    difficulty: medium
  - text: High, flat ground, also called a tableland
    answer: plateau
    difficulty: medium
  - text: Molten rock while it is still underground
    answer: magma
    difficulty: medium
  - text: Hard, speckled rock of Dartmoor tors and kitchen worktops
    answer: granite
    difficulty: medium
  - text: Stone from which Michelangelo carved his David
    answer: marble
    difficulty: medium
  - text: Stone spike that hangs from the roof of a cave
    answer: stalactite
    difficulty: medium
  - text: Waterlogged ground that looks firm but gives way underfoot
    answer: quicksand
    difficulty: medium
  - text: Spinning water where opposing currents meet
    answer: whirlpool
    difficulty: medium
  - text: Shimmering pool on a hot road that is never really there
    answer: mirage
    difficulty: medium
  - text: Instrument that measures air pressure
    answer: barometer
    difficulty: medium
  - text: Prediction of tomorrow's weather
    answer: forecast
    difficulty: medium
  - text: Measure of the moisture in the air
    answer: humidity
    difficulty: medium
  - text: Slow wearing away of land by wind and water
    answer: erosion
    difficulty: medium
  - text: Range whose Sanskrit name means home of snow
    answer: Himalayas
    difficulty: medium
  - text: Range that runs like a spine down South America
    answer: Andes
    difficulty: medium
  - text: Sea that lies between Europe and Africa
    answer: Mediterranean
    difficulty: medium
  - text: Warm current that flows past Florida and out across the Atlantic
    answer: Gulf Stream
    difficulty: medium
  - text: Long, steep-sided sea inlet typical of Norway
    answer: fjord
    accept: [fiord]
    difficulty: medium
  - text: Smaller river that feeds a bigger one
    answer: tributary
    difficulty: medium
  - text: Looping bend in a lazy river
    answer: meander
    difficulty: medium
  - text: Blanket of gases wrapped round the planet
    answer: atmosphere
    difficulty: medium
  - text: Droplets that form on the grass on a still, clear night
    answer: dew
    difficulty: medium
  - text: Chain or cluster of islands
    answer: archipelago
    difficulty: hard
  - text: Narrow neck of land joining two larger ones, as at Panama
    answer: isthmus
    difficulty: hard
  - text: Ring of coral round a lagoon
    answer: atoll
    difficulty: hard
  - text: Towering thundercloud with an anvil-shaped top
    answer: cumulonimbus
    difficulty: hard
  - text: High, wispy cloud known as mares' tails
    answer: cirrus
    difficulty: hard
  - text: Ground that stays frozen for years on end
    answer: permafrost
    difficulty: hard
  - text: Glossy black volcanic glass
    answer: obsidian
    difficulty: hard
  - text: Volcanic rock so full of bubbles that it can float
    answer: pumice
    difficulty: hard
  - text: Dark rock that forms the columns of the Giant's Causeway
    answer: basalt
    difficulty: hard
  - text: Ridge of rubble left behind by a glacier
    answer: moraine
    difficulty: hard
  - text: Vast bowl left when a volcano collapses into itself
    answer: caldera
    difficulty: hard
  - text: Underground layer of rock that holds water for wells
    answer: aquifer
    difficulty: hard
  - text: Line on a weather map joining places of equal pressure
    answer: isobar
    difficulty: hard
  - text: Its spinning cups measure the speed of the wind
    answer: anemometer
    difficulty: hard
  - text: Earthy smell of rain on dry ground
    answer: petrichor
    difficulty: hard
  - text: Belt of calm near the equator where sailing ships got stuck
    answer: doldrums
    difficulty: hard
  - text: Supercontinent that began to split about 200 million years ago
    answer: Pangaea
    accept: [Pangea]
    difficulty: hard
  - text: Pacific chasm that holds the Challenger Deep
    answer: Mariana Trench
    difficulty: hard
  - text: Hot wind that blows from the Sahara to Sicily
    answer: sirocco
    accept: [scirocco]
    difficulty: hard
