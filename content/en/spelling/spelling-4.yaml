title: "Spelling 4: ages 8 to 9"
description: Prefixes, suffixes and letters with a second sound, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: unhappy
    sentence: A cuddle cheered up the unhappy toddler.
    category: 1. Prefixes
    difficulty: medium
  - answer: unkind
    sentence: The unkind troll learnt to be nice.
    category: 1. Prefixes
    difficulty: medium
  - answer: dislike
    sentence: I love peas but I dislike sprouts.
    category: 1. Prefixes
    difficulty: medium
  - answer: disagree
    sentence: Friends can disagree and still get along.
    category: 1. Prefixes
    difficulty: medium
  - answer: disappear
    sentence: The wizard made the rabbit disappear.
    category: 1. Prefixes
    difficulty: medium
    note: "Join dis- and appear: one s, two p's."
  - answer: misbehave
    sentence: Cheeky puppies sometimes misbehave and chew slippers.
    category: 1. Prefixes
    difficulty: medium
  - answer: mistake
    sentence: I rubbed out my spelling mistake.
    category: 1. Prefixes
    difficulty: medium
  - answer: replace
    sentence: We will replace the old bulb with another.
    category: 1. Prefixes
    difficulty: medium
  - answer: impossible
    sentence: It is impossible to count every star.
    category: 1. Prefixes
    difficulty: medium
    note: Before p, in- becomes im-.
  - answer: incorrect
    sentence: I changed my incorrect answer to the right one.
    category: 1. Prefixes
    difficulty: medium
  - answer: careful
    sentence: Be careful not to spill your drink.
    category: 2. -ful, -less and -ness
    difficulty: medium
    note: The ending -ful has one l.
  - answer: helpful
    sentence: The helpful boy carried our bags.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: wonderful
    sentence: We had a wonderful time at the seaside.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: beautiful
    sentence: The butterfly has beautiful, colourful wings.
    category: 2. -ful, -less and -ness
    difficulty: medium
    note: "Three vowels follow the b: e, a, u."
  - answer: hopeless
    sentence: Dad is hopeless at juggling but keeps trying.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: endless
    sentence: The endless beach seemed to go on for ever.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: fearless
    sentence: The fearless knight marched up to the dragon.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: kindness
    sentence: Thank you for your help and kindness.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: darkness
    sentence: Owls can see in the darkness of night.
    category: 2. -ful, -less and -ness
    difficulty: medium
  - answer: happiness
    sentence: Her face lit up with happiness.
    category: 2. -ful, -less and -ness
    difficulty: medium
    note: The y of happy becomes i.
  - answer: slowly
    sentence: The old tortoise plodded slowly along.
    category: 3. Adding -ly
    difficulty: medium
  - answer: quickly
    sentence: Run quickly to win the race.
    category: 3. Adding -ly
    difficulty: medium
  - answer: safely
    sentence: The plane landed safely on the runway.
    category: 3. Adding -ly
    difficulty: medium
    note: Keep the e of safe.
  - answer: really
    sentence: I really love my new bike.
    category: 3. Adding -ly
    difficulty: medium
    note: Real and -ly make a double l.
  - answer: totally
    sentence: After the party we were totally worn out.
    category: 3. Adding -ly
    difficulty: medium
    note: Total and -ly make a double l.
  - answer: usually
    sentence: I usually walk to school, but not today.
    category: 3. Adding -ly
    difficulty: medium
  - answer: gently
    sentence: Stroke the tiny kitten very gently.
    category: 3. Adding -ly
    difficulty: medium
    note: The -le of gentle becomes -ly.
  - answer: angrily
    sentence: The grumpy goose hissed angrily at the wheelbarrow.
    category: 3. Adding -ly
    difficulty: medium
    note: The y of angry becomes i.
  - answer: luckily
    sentence: It rained, but luckily I had an umbrella.
    category: 3. Adding -ly
    difficulty: medium
  - answer: truly
    sentence: I am truly grateful for your help.
    category: 3. Adding -ly
    difficulty: medium
    note: True loses its e.
  - answer: pencil
    sentence: Sharpen your pencil before you draw.
    category: 4. Soft c and g
    difficulty: medium
  - answer: circle
    sentence: Draw round a plate to make a circle.
    category: 4. Soft c and g
    difficulty: medium
    note: The first c is soft and the second is hard.
  - answer: centre
    sentence: The arrow hit the centre of the target.
    accept: [center]
    category: 4. Soft c and g
    difficulty: medium
    note: American spelling has center.
  - answer: bicycle
    sentence: My bicycle has two wheels and a bell.
    category: 4. Soft c and g
    difficulty: medium
    note: The i comes first, then the y.
  - answer: juice
    sentence: I drank a glass of apple juice.
    category: 4. Soft c and g
    difficulty: medium
  - answer: giant
    sentence: The friendly giant was taller than a house.
    category: 4. Soft c and g
    difficulty: hard
  - answer: magic
    sentence: The fairy waved her magic wand.
    category: 4. Soft c and g
    difficulty: hard
  - answer: giraffe
    sentence: The tall giraffe nibbled leaves from the treetop.
    category: 4. Soft c and g
    difficulty: hard
    note: One r, two f's.
  - answer: orange
    sentence: I peeled a sweet, juicy orange.
    category: 4. Soft c and g
    difficulty: hard
  - answer: gentle
    sentence: A gentle breeze softly rustled the leaves.
    category: 4. Soft c and g
    difficulty: hard
  - answer: dolphin
    sentence: A playful dolphin leapt out of the sea.
    category: 5. ph and hard ch
    difficulty: medium
  - answer: elephant
    sentence: The elephant waved its long trunk.
    category: 5. ph and hard ch
    difficulty: medium
  - answer: alphabet
    sentence: Our alphabet has twenty-six letters.
    category: 5. ph and hard ch
    difficulty: medium
  - answer: photograph
    sentence: I took a photograph with my new camera.
    category: 5. ph and hard ch
    difficulty: medium
    note: It has ph at both ends.
  - answer: trophy
    sentence: The winning team lifted the silver trophy.
    category: 5. ph and hard ch
    difficulty: medium
  - answer: echo
    sentence: Shout in the cave and hear the echo.
    category: 5. ph and hard ch
    difficulty: hard
  - answer: stomach
    sentence: My stomach rumbles when I am hungry.
    category: 5. ph and hard ch
    difficulty: hard
    note: It has o for the u sound, and ends in ch.
  - answer: anchor
    sentence: The sailors dropped the anchor into the sea.
    category: 5. ph and hard ch
    difficulty: hard
    note: It ends in -or.
  - answer: character
    sentence: The main character in the story is a mouse.
    category: 5. ph and hard ch
    difficulty: hard
  - answer: mechanic
    sentence: The mechanic mended our car.
    category: 5. ph and hard ch
    difficulty: hard
  - answer: puncture
    sentence: We fixed the puncture in my bike tyre.
    category: 6. -ture and -sure
    difficulty: medium
    note: The ending sounds like cher, but is -ture.
  - answer: nature
    sentence: Plants and animals are part of nature.
    category: 6. -ture and -sure
    difficulty: medium
  - answer: future
    sentence: In the future, cars might fly.
    category: 6. -ture and -sure
    difficulty: medium
  - answer: adventure
    sentence: The explorers set off on an exciting adventure.
    category: 6. -ture and -sure
    difficulty: medium
  - answer: creature
    sentence: An octopus is a clever sea creature.
    category: 6. -ture and -sure
    difficulty: medium
  - answer: furniture
    sentence: Tables and chairs are kinds of furniture.
    category: 6. -ture and -sure
    difficulty: hard
  - answer: mixture
    sentence: Stir the cake mixture with a wooden spoon.
    category: 6. -ture and -sure
    difficulty: hard
  - answer: treasure
    sentence: The pirates dug up a chest of treasure.
    category: 6. -ture and -sure
    difficulty: hard
    note: It has ea for the short e.
  - answer: measure
    sentence: Use a ruler to measure the line.
    category: 6. -ture and -sure
    difficulty: hard
  - answer: pleasure
    sentence: It is a pleasure to meet you.
    category: 6. -ture and -sure
    difficulty: hard
