title: "Spelling 5: ages 9 to 10"
description: Endings that sound alike, and the harder letter strings, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: station
    sentence: We waited for our train at the station.
    category: 1. -tion, -sion and -cian
    difficulty: medium
  - answer: invention
    sentence: The wheel was a very clever invention.
    category: 1. -tion, -sion and -cian
    difficulty: medium
  - answer: direction
    sentence: A compass shows which direction is north.
    category: 1. -tion, -sion and -cian
    difficulty: medium
  - answer: competition
    sentence: Our class won first prize in the competition.
    category: 1. -tion, -sion and -cian
    difficulty: medium
    note: Think of compete for the second vowel.
  - answer: television
    sentence: We watched a cartoon on television.
    category: 1. -tion, -sion and -cian
    difficulty: medium
  - answer: decision
    sentence: Choosing just one cake was a hard decision.
    category: 1. -tion, -sion and -cian
    difficulty: hard
  - answer: explosion
    sentence: The firework burst with a colourful explosion.
    category: 1. -tion, -sion and -cian
    difficulty: hard
  - answer: permission
    sentence: Our teacher gave us permission to play outside.
    category: 1. -tion, -sion and -cian
    difficulty: hard
    note: Permit gives -ssion.
  - answer: musician
    sentence: The musician played a tune on her violin.
    category: 1. -tion, -sion and -cian
    difficulty: hard
    note: Add -ian to music.
  - answer: electrician
    sentence: An electrician came to mend the lights.
    category: 1. -tion, -sion and -cian
    difficulty: hard
  - answer: famous
    sentence: Everyone has heard of the famous singer.
    category: 2. -ous
    difficulty: medium
    note: Drop the e of fame.
  - answer: dangerous
    sentence: The lifeguard keeps us away from dangerous waves.
    category: 2. -ous
    difficulty: medium
  - answer: enormous
    sentence: A blue whale is an enormous animal.
    category: 2. -ous
    difficulty: medium
  - answer: nervous
    sentence: I felt nervous until the show began.
    category: 2. -ous
    difficulty: medium
  - answer: jealous
    sentence: Our dog gets jealous when I cuddle the cat.
    category: 2. -ous
    difficulty: medium
  - answer: curious
    sentence: The curious kitten peeped into every box.
    category: 2. -ous
    difficulty: hard
  - answer: generous
    sentence: My generous friend shared all her sweets.
    category: 2. -ous
    difficulty: hard
  - answer: delicious
    sentence: This homemade pizza tastes delicious.
    category: 2. -ous
    difficulty: hard
    note: The ci sounds like sh.
  - answer: ambitious
    sentence: My ambitious sister plans to become an astronaut.
    category: 2. -ous
    difficulty: hard
    note: Think of ambition for the t.
  - answer: courageous
    sentence: The courageous firefighter rescued the whole family.
    category: 2. -ous
    difficulty: hard
    note: The e stays to keep the g soft.
  - answer: comfortable
    sentence: This soft armchair is very comfortable.
    category: 3. -able and -ible
    difficulty: medium
  - answer: enjoyable
    sentence: We spent an enjoyable day at the fair.
    category: 3. -able and -ible
    difficulty: medium
  - answer: reliable
    sentence: Our reliable old car never breaks down.
    category: 3. -able and -ible
    difficulty: medium
    note: The y of rely becomes i.
  - answer: valuable
    sentence: The valuable diamond is worth a fortune.
    category: 3. -able and -ible
    difficulty: medium
    note: Drop the e of value.
  - answer: noticeable
    sentence: Her bright pink hat was very noticeable.
    category: 3. -able and -ible
    difficulty: medium
    note: The e stays to keep the c soft.
  - answer: flexible
    sentence: The flexible gymnast can bend over backwards.
    category: 3. -able and -ible
    difficulty: hard
  - answer: horrible
    sentence: We giggled at the horrible smell of Dad's socks.
    category: 3. -able and -ible
    difficulty: hard
  - answer: visible
    sentence: The stars are visible on a clear night.
    category: 3. -able and -ible
    difficulty: hard
  - answer: sensible
    sentence: It is sensible to wear a coat in winter.
    category: 3. -able and -ible
    difficulty: hard
  - answer: responsible
    sentence: I am responsible for feeding the class hamster.
    category: 3. -able and -ible
    difficulty: hard
  - answer: field
    sentence: The cows are grazing in the field.
    category: 4. ie and ei
    difficulty: hard
  - answer: shield
    sentence: The knight carried a sword and shield.
    category: 4. ie and ei
    difficulty: hard
  - answer: believe
    sentence: I believe that your story is true.
    category: 4. ie and ei
    difficulty: hard
    note: There is a lie in the middle.
  - answer: achieve
    sentence: Practice will help you achieve your goal.
    category: 4. ie and ei
    difficulty: hard
  - answer: niece
    sentence: My aunt says I am her cleverest niece.
    category: 4. ie and ei
    difficulty: hard
  - answer: receive
    sentence: It is lovely to receive a letter.
    category: 4. ie and ei
    difficulty: hard
    note: After c, this sound is ei.
  - answer: deceive
    sentence: The sly fox could not deceive the clever hen.
    category: 4. ie and ei
    difficulty: hard
  - answer: receipt
    sentence: The shopkeeper handed me my change and a receipt.
    category: 4. ie and ei
    difficulty: hard
    note: The p is silent.
  - answer: weird
    sentence: The alien had a weird, wobbly walk.
    category: 4. ie and ei
    difficulty: hard
    note: "It breaks the rule: e before i."
  - answer: height
    sentence: We measured the height of our tallest sunflower.
    category: 4. ie and ei
    difficulty: hard
    note: It has an e that high does not.
  - answer: enough
    sentence: There is enough cake for everyone.
    category: 5. ough and augh
    difficulty: hard
    note: The gh sounds like f.
  - answer: cough
    sentence: Warm honey and lemon soothed my tickly cough.
    category: 5. ough and augh
    difficulty: hard
  - answer: although
    sentence: We had fun, although it rained all day.
    category: 5. ough and augh
    difficulty: hard
    note: It has one l.
  - answer: doughnut
    sentence: I bit into a sugary jam doughnut.
    accept: [donut]
    category: 5. ough and augh
    difficulty: hard
    note: It starts with dough. American spelling also has donut.
  - answer: brought
    sentence: Gran came over and brought her puppy with her.
    category: 5. ough and augh
    difficulty: hard
  - answer: thorough
    sentence: We gave every corner a thorough clean.
    category: 5. ough and augh
    difficulty: hard
    note: One more o than through.
  - answer: drought
    sentence: Rain fell at last and ended the drought.
    category: 5. ough and augh
    difficulty: hard
  - answer: daughter
    sentence: The king's daughter is a brave princess.
    category: 5. ough and augh
    difficulty: hard
  - answer: distraught
    sentence: The distraught toddler stopped sobbing when Teddy was found.
    category: 5. ough and augh
    difficulty: hard
  - answer: laughter
    sentence: The joke filled the room with laughter.
    category: 5. ough and augh
    difficulty: hard
    note: One letter from daughter, but it does not rhyme.
  - answer: colour
    sentence: Red is the first colour of the rainbow.
    accept: [color]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has color.
  - answer: flavour
    sentence: Which flavour of ice cream would you like?
    accept: [flavor]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has flavor.
  - answer: humour
    sentence: My funny uncle has a great sense of humour.
    accept: [humor]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has humor.
  - answer: neighbour
    sentence: Our neighbour next door grows lovely roses.
    accept: [neighbor]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has neighbor.
  - answer: favourite
    sentence: I read my favourite book again and again.
    accept: [favorite]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has favorite.
  - answer: behaviour
    sentence: The class earned a treat for good behaviour.
    accept: [behavior]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has behavior.
  - answer: theatre
    sentence: We watched a play at the theatre.
    accept: [theater]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has theater.
  - answer: fibre
    sentence: Beans and brown bread are full of fibre.
    accept: [fiber]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has fiber.
  - answer: catalogue
    sentence: I chose a present from the toy catalogue.
    accept: [catalog]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has catalog.
  - answer: dialogue
    sentence: We wrote a dialogue between two talking animals.
    accept: [dialog]
    category: 6. -our, -re and -ogue
    difficulty: hard
    note: American spelling has dialog.
