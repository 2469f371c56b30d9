title: "Spelling 1: ages 5 to 6"
description: Short words, spelt as they sound, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: cat
    sentence: The cat purrs on my lap.
    category: 1. Short vowels
    difficulty: easy
    note: It starts with c, not k.
  - answer: dog
    sentence: My dog barks and wags his tail.
    category: 1. Short vowels
    difficulty: easy
  - answer: pig
    sentence: The pink pig says oink.
    category: 1. Short vowels
    difficulty: easy
  - answer: cup
    sentence: I drink from a blue cup.
    category: 1. Short vowels
    difficulty: easy
  - answer: hat
    sentence: Put a hat on your head.
    category: 1. Short vowels
    difficulty: easy
  - answer: leg
    sentence: I can hop on one leg.
    category: 1. Short vowels
    difficulty: easy
  - answer: map
    sentence: The map shows us the way.
    category: 1. Short vowels
    difficulty: easy
  - answer: mud
    sentence: My boots got stuck in the mud.
    category: 1. Short vowels
    difficulty: easy
  - answer: fox
    sentence: The red fox has a bushy tail.
    category: 1. Short vowels
    difficulty: easy
    note: One letter, x, makes the last two sounds.
  - answer: big
    sentence: An elephant is very big.
    category: 1. Short vowels
    difficulty: easy
  - answer: ship
    sentence: The ship sails on the sea.
    category: 2. sh and ch
    difficulty: easy
  - answer: shop
    sentence: We buy bread at the shop.
    category: 2. sh and ch
    difficulty: easy
  - answer: fish
    sentence: A fish swims in the pond.
    category: 2. sh and ch
    difficulty: easy
  - answer: shed
    sentence: Dad keeps his tools in the shed.
    category: 2. sh and ch
    difficulty: easy
  - answer: dish
    sentence: Put the peas in a dish.
    category: 2. sh and ch
    difficulty: easy
  - answer: chip
    sentence: I dip a hot chip in ketchup.
    category: 2. sh and ch
    difficulty: easy
  - answer: chop
    sentence: Mum will chop up the carrots.
    category: 2. sh and ch
    difficulty: easy
  - answer: much
    sentence: How much does the toy cost?
    category: 2. sh and ch
    difficulty: easy
    note: There is no t before the ch.
  - answer: rich
    sentence: The rich queen has lots of gold.
    category: 2. sh and ch
    difficulty: easy
    note: There is no t before the ch.
  - answer: lunch
    sentence: I had a sandwich for lunch.
    category: 2. sh and ch
    difficulty: easy
  - answer: this
    sentence: Look at this shell in my hand.
    category: 3. th and ng
    difficulty: easy
  - answer: that
    sentence: Can you see that bird over there?
    category: 3. th and ng
    difficulty: easy
  - answer: moth
    sentence: A moth flaps round the lamp.
    category: 3. th and ng
    difficulty: easy
  - answer: cloth
    sentence: Wipe the table with a cloth.
    category: 3. th and ng
    difficulty: easy
  - answer: thank
    sentence: I thank Gran for my gift.
    category: 3. th and ng
    difficulty: easy
    note: It sounds as if it has a g, but it ends in nk.
  - answer: song
    sentence: Let us sing a happy song.
    category: 3. th and ng
    difficulty: easy
  - answer: king
    sentence: The king wears a gold crown.
    category: 3. th and ng
    difficulty: easy
    note: Before i, use k, not c.
  - answer: long
    sentence: A giraffe has a long neck.
    category: 3. th and ng
    difficulty: easy
  - answer: bang
    sentence: The balloon went pop with a loud bang.
    category: 3. th and ng
    difficulty: easy
  - answer: swing
    sentence: Push me high on the swing.
    category: 3. th and ng
    difficulty: easy
  - answer: duck
    sentence: The little duck says quack.
    category: 4. ck, ff, ll and ss
    difficulty: easy
    note: Straight after a short vowel, use ck.
  - answer: sock
    sentence: I put a sock on my foot.
    category: 4. ck, ff, ll and ss
    difficulty: easy
  - answer: back
    sentence: The snail has a shell on its back.
    category: 4. ck, ff, ll and ss
    difficulty: easy
  - answer: kick
    sentence: I can kick the ball hard.
    category: 4. ck, ff, ll and ss
    difficulty: easy
    note: It starts with k and ends with ck.
  - answer: puff
    sentence: The train lets out a puff of smoke.
    category: 4. ck, ff, ll and ss
    difficulty: easy
  - answer: off
    sentence: Turn off the light at bedtime.
    category: 4. ck, ff, ll and ss
    difficulty: easy
    note: It has a double f.
  - answer: smell
    sentence: I smell the rose with my nose.
    category: 4. ck, ff, ll and ss
    difficulty: easy
    note: It ends with a double l.
  - answer: kiss
    sentence: Mum gives me a hug and a kiss.
    category: 4. ck, ff, ll and ss
    difficulty: easy
    note: It starts with k and ends with a double s.
  - answer: mess
    sentence: Let us tidy up the mess.
    category: 4. ck, ff, ll and ss
    difficulty: easy
  - answer: dress
    sentence: She wore a red dress to the party.
    category: 4. ck, ff, ll and ss
    difficulty: easy
  - answer: frog
    sentence: A green frog hops into the pond.
    category: 5. Two consonants together
    difficulty: easy
  - answer: flag
    sentence: The flag waves on its pole.
    category: 5. Two consonants together
    difficulty: easy
  - answer: stop
    sentence: Cars stop at a red light.
    category: 5. Two consonants together
    difficulty: easy
  - answer: drum
    sentence: I tap a beat on my drum.
    category: 5. Two consonants together
    difficulty: easy
    note: It may sound like j, but it starts with dr.
  - answer: crab
    sentence: A crab walks sideways on the sand.
    category: 5. Two consonants together
    difficulty: easy
  - answer: swim
    sentence: We swim in the pool.
    category: 5. Two consonants together
    difficulty: easy
  - answer: hand
    sentence: Hold my hand to cross the road.
    category: 5. Two consonants together
    difficulty: easy
  - answer: jump
    sentence: I can jump over the puddle.
    category: 5. Two consonants together
    difficulty: easy
    note: Listen for the m before the p.
  - answer: milk
    sentence: We get milk from cows.
    category: 5. Two consonants together
    difficulty: easy
    note: It ends in k, with no c.
  - answer: nest
    sentence: The bird has eggs in her nest.
    category: 5. Two consonants together
    difficulty: easy
  - answer: feed
    sentence: We feed the hens some corn.
    category: 6. ee and oo
    difficulty: easy
  - answer: green
    sentence: Grass and peas are green.
    category: 6. ee and oo
    difficulty: easy
  - answer: sheep
    sentence: We get wool from sheep.
    category: 6. ee and oo
    difficulty: easy
  - answer: sleep
    sentence: I sleep in my cosy bed.
    category: 6. ee and oo
    difficulty: easy
  - answer: keep
    sentence: You can keep the toy for ever.
    category: 6. ee and oo
    difficulty: easy
    note: Before e, use k, not c.
  - answer: moon
    sentence: The moon shines at night.
    category: 6. ee and oo
    difficulty: easy
  - answer: food
    sentence: Pasta is the food I like best.
    category: 6. ee and oo
    difficulty: easy
  - answer: spoon
    sentence: I eat soup with a spoon.
    category: 6. ee and oo
    difficulty: easy
  - answer: zoo
    sentence: We saw lions at the zoo.
    category: 6. ee and oo
    difficulty: easy
  - answer: soon
    sentence: It will soon be time to play.
    category: 6. ee and oo
    difficulty: easy
