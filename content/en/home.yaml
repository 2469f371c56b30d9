title: Around the house
description: Rooms, furniture and everyday things
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: The room where meals are cooked
    answer: kitchen
    difficulty: easy
  - text: Where you sleep and keep your pyjamas
    answer: bedroom
    difficulty: easy
  - text: The car's own room
    answer: garage
    difficulty: easy
  - text: Outdoor patch with a lawn and flower beds
    answer: garden
    difficulty: easy
  - text: A pane in the wall that lets daylight in
    answer: window
    difficulty: easy
  - text: A flight you take to the next floor
    answer: stairs
    difficulty: easy
  - text: Tiles or slates on top keep the rain out
    answer: roof
    difficulty: easy
  - text: Smoke goes up it and Santa comes down it
    answer: chimney
    difficulty: easy
  - text: Long soft seat where the family sits together
    answer: sofa
    difficulty: easy
  - text: You lay it before dinner and clear it afterwards
    answer: table
    difficulty: easy
  - text: Your head sinks into it at night
    answer: pillow
    difficulty: easy
  - text: Woollen cover for a chilly night
    answer: blanket
    difficulty: easy
  - text: Look into it and someone familiar looks back
    answer: mirror
    difficulty: easy
  - text: Gets wetter the more it dries
    answer: towel
    difficulty: easy
  - text: A slippery bar that makes a lather
    answer: soap
    difficulty: easy
  - text: Indoor rain for washing under
    answer: shower
    difficulty: easy
  - text: Its bristles visit your mouth twice a day
    answer: toothbrush
    difficulty: easy
  - text: Chilly cupboard where the milk lives
    answer: fridge
    difficulty: easy
  - text: Home of the ice cream and the ice cubes
    answer: freezer
    difficulty: easy
  - text: Hot box for roasting and baking
    answer: oven
    difficulty: easy
  - text: Boils the water for a cup of tea
    answer: kettle
    difficulty: easy
  - text: Slices go in pale and pop up brown
    answer: toaster
    difficulty: easy
  - text: The knife's pronged partner
    answer: fork
    difficulty: easy
  - text: Stirs your tea and scoops your cereal
    answer: spoon
    difficulty: easy
  - text: Flat round dish that your dinner sits on
    answer: plate
    difficulty: easy
  - text: Where the washing-up is done
    answer: sink
    difficulty: easy
  - text: A bulb under a shade beside the bed
    answer: lamp
    difficulty: easy
  - text: Has a face and hands and hangs on the wall
    answer: clock
    difficulty: easy
  - text: Soft floor covering from wall to wall
    answer: carpet
    difficulty: easy
  - text: You draw them at night without a pencil
    answer: curtains
    difficulty: easy
  - text: The big screen with lots of channels
    answer: television
    difficulty: easy
  - text: Visitors press it to go ding-dong
    answer: doorbell
    difficulty: easy
  - text: Long-handled sweeper that a witch might ride
    answer: broom
    difficulty: easy
  - text: A stick of wax with a wick
    answer: candle
    difficulty: easy
  - text: Climb its rungs to reach the loft
    answer: ladder
    difficulty: easy
  - text: Carries the water for the mop
    answer: bucket
    difficulty: easy
  - text: Hot and steamy, it flattens creases
    answer: iron
    difficulty: easy
  - text: Holds cut flowers in water
    answer: vase
    difficulty: easy
  - text: Two blades that snip together
    answer: scissors
    difficulty: easy
  - text: Tall cupboard for clothes, and one way into Narnia
    answer: wardrobe
    difficulty: medium
  - text: The thick, springy part of a bed
    answer: mattress
    difficulty: medium
  - text: Feather-filled quilt with a French name
    answer: duvet
    difficulty: medium
  - text: Plump it up and pop it on the sofa
    answer: cushion
    difficulty: medium
  - text: Metal panel on the wall, warmed by hot water
    answer: radiator
    difficulty: medium
  - text: Spins your leftovers, heats them and pings
    answer: microwave
    difficulty: medium
  - text: Machine that cleans the plates and cutlery
    answer: dishwasher
    difficulty: medium
  - text: Roars round the room sucking up dust
    answer: vacuum cleaner
    difficulty: medium
  - text: Its drum soaks, rinses and spins your socks
    answer: washing machine
    difficulty: medium
  - text: Room under the roof, full of old boxes
    answer: attic
    difficulty: medium
  - text: Cool, dark storeroom under the house
    answer: cellar
    difficulty: medium
  - text: Lie on the floor and you are looking straight at it
    answer: ceiling
    difficulty: medium
  - text: Railed platform outside an upstairs room
    answer: balcony
    difficulty: medium
  - text: Small shelter over the front door
    answer: porch
    difficulty: medium
  - text: Slides out to show your socks or cutlery
    answer: drawer
    difficulty: medium
  - text: A set of shelves for novels and atlases
    answer: bookcase
    difficulty: medium
  - text: Where logs crackle at the foot of the chimney
    answer: fireplace
    difficulty: medium
  - text: Comfy seat for one, with rests for both elbows
    answer: armchair
    difficulty: medium
  - text: Deep, long-handled pot for boiling potatoes
    answer: saucepan
    difficulty: medium
  - text: Wooden cylinder that flattens pastry
    answer: rolling pin
    difficulty: medium
  - text: Wire loops for beating eggs
    answer: whisk
    difficulty: medium
  - text: Turns a block of cheese into shreds
    answer: grater
    difficulty: medium
  - text: Deep, long-handled spoon for serving soup
    answer: ladle
    difficulty: medium
  - text: Fine mesh that takes the lumps out of flour
    answer: sieve
    difficulty: medium
  - text: Tie it on to keep your clothes clean while cooking
    answer: apron
    difficulty: medium
  - text: Full of holes but still holds water
    answer: sponge
    difficulty: medium
  - text: Bottled lather for your hair
    answer: shampoo
    difficulty: medium
  - text: Says welcome while you wipe your feet on it
    answer: doormat
    difficulty: medium
  - text: Patterned rolls pasted up to decorate a room
    answer: wallpaper
    difficulty: medium
  - text: Changes the channel, if you can find it
    answer: remote control
    difficulty: medium
  - text: Shrieks from the ceiling when the toast burns
    answer: smoke alarm
    difficulty: medium
  - text: Holes in the wall waiting for a plug
    answer: socket
    difficulty: medium
  - text: A door swings on it, and it may need oil
    answer: hinge
    difficulty: medium
  - text: Channel that catches rain at the edge of the roof
    answer: gutter
    difficulty: medium
  - text: Twisting tool with a flat or cross-shaped tip
    answer: screwdriver
    difficulty: medium
  - text: Small mat that stops a mug leaving a ring
    answer: coaster
    difficulty: medium
  - text: Whizzes fruit into a smoothie
    answer: blender
    difficulty: medium
  - text: Walk-in food cupboard, also called a larder
    answer: pantry
    difficulty: medium
  - text: One sleeper on top, one below and a ladder between
    answer: bunk beds
    difficulty: medium
  - text: Gives the grass a haircut
    answer: lawnmower
    difficulty: medium
  - text: Bowl full of holes for draining pasta
    answer: colander
    difficulty: hard
  - text: Dial that tells the heating how warm to keep the house
    answer: thermostat
    difficulty: hard
  - text: The shelf above the fire
    answer: mantelpiece
    difficulty: hard
  - text: Grand hanging light dripping with crystals
    answer: chandelier
    difficulty: hard
  - text: The handrail beside the stairs
    answer: banister
    accept: [bannister]
    difficulty: hard
  - text: Glass room built on to the back of a house
    answer: conservatory
    difficulty: hard
  - text: Flat kitchen tool for flipping and scraping
    answer: spatula
    difficulty: hard
  - text: The strip of floor you cross in a doorway
    answer: threshold
    difficulty: hard
  - text: A window set into the roof
    answer: skylight
    difficulty: hard
  - text: One word for all your china plates, cups and bowls
    answer: crockery
    difficulty: hard
  - text: The mortar's partner in grinding spices
    answer: pestle
    difficulty: hard
  - text: Little stand that keeps a hot pan off the table
    answer: trivet
    difficulty: hard
  - text: Padded footstool that shares its name with an empire
    answer: ottoman
    difficulty: hard
  - text: Japanese mattress that folds away by day
    answer: futon
    difficulty: hard
  - text: Roof edges that overhang the walls
    answer: eaves
    difficulty: hard
  - text: Criss-cross frame for climbing roses
    answer: trellis
    difficulty: hard
  - text: Rubber cup on a stick for unblocking drains
    answer: plunger
    difficulty: hard
  - text: Deep lidded dish for bringing soup to the table
    answer: tureen
    difficulty: hard
