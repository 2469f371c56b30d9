title: "Spelling 3: ages 7 to 8"
description: Adding endings, silent letters and everyday tricky words, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: running
    sentence: She is running fast in the race.
    category: 1. Doubling before -ing and -ed
    difficulty: easy
    note: Double the n of run.
  - answer: swimming
    sentence: We go swimming in the pool on Fridays.
    category: 1. Doubling before -ing and -ed
    difficulty: easy
  - answer: hopping
    sentence: The rabbit is hopping across the grass.
    category: 1. Doubling before -ing and -ed
    difficulty: easy
    note: With one p it would be hoping.
  - answer: shopping
    sentence: We went shopping for new shoes.
    category: 1. Doubling before -ing and -ed
    difficulty: easy
  - answer: clapping
    sentence: Everyone was clapping at the end of the show.
    category: 1. Doubling before -ing and -ed
    difficulty: easy
  - answer: digging
    sentence: The puppy is digging a deep hole.
    category: 1. Doubling before -ing and -ed
    difficulty: medium
  - answer: stopped
    sentence: The bus stopped at the red light.
    category: 1. Doubling before -ing and -ed
    difficulty: medium
    note: It sounds like t, but ends in -ed.
  - answer: dropped
    sentence: I dropped my spoon on the floor.
    category: 1. Doubling before -ing and -ed
    difficulty: medium
  - answer: hugged
    sentence: Grandad hugged me with both arms.
    category: 1. Doubling before -ing and -ed
    difficulty: medium
    note: Double the g of hug.
  - answer: slipped
    sentence: The penguin slipped on the ice.
    category: 1. Doubling before -ing and -ed
    difficulty: medium
  - answer: making
    sentence: We are making a robot out of boxes.
    category: 2. Dropping the e
    difficulty: easy
    note: Drop the e of make.
  - answer: hoping
    sentence: I am hoping for a kitten this birthday.
    category: 2. Dropping the e
    difficulty: easy
    note: With two p's it would be hopping.
  - answer: smiling
    sentence: Everyone in the photo is smiling happily.
    category: 2. Dropping the e
    difficulty: easy
  - answer: driving
    sentence: The farmer is driving her tractor.
    category: 2. Dropping the e
    difficulty: easy
  - answer: baking
    sentence: The bread is baking in the oven.
    category: 2. Dropping the e
    difficulty: easy
  - answer: dancing
    sentence: We are dancing to the music.
    category: 2. Dropping the e
    difficulty: medium
  - answer: shining
    sentence: The sun is shining brightly today.
    category: 2. Dropping the e
    difficulty: medium
    note: Drop the e of shine, and keep one n.
  - answer: sharing
    sentence: I am sharing my grapes with my sister.
    category: 2. Dropping the e
    difficulty: medium
  - answer: using
    sentence: He is using a ruler to draw lines.
    category: 2. Dropping the e
    difficulty: medium
  - answer: giving
    sentence: We are giving Mum a present.
    category: 2. Dropping the e
    difficulty: medium
    note: The vowel is short, but v is not doubled.
  - answer: tried
    sentence: I tried hard and reached the top.
    category: 3. Changing y to i
    difficulty: easy
    note: Change the y of try to i, and add -ed.
  - answer: hurried
    sentence: We hurried to catch the bus.
    category: 3. Changing y to i
    difficulty: easy
  - answer: copied
    sentence: She copied the poem from the board.
    category: 3. Changing y to i
    difficulty: easy
  - answer: funnier
    sentence: Your joke is even funnier than mine.
    category: 3. Changing y to i
    difficulty: easy
    note: Change the y of funny to i, and add -er.
  - answer: heaviest
    sentence: The heaviest pumpkin took three people to lift.
    category: 3. Changing y to i
    difficulty: easy
  - answer: cried
    sentence: The baby cried until he got his milk.
    category: 3. Changing y to i
    difficulty: medium
  - answer: replied
    sentence: I asked a question and the teacher replied.
    category: 3. Changing y to i
    difficulty: medium
  - answer: carried
    sentence: Dad carried me on his shoulders.
    category: 3. Changing y to i
    difficulty: medium
    note: Keep both r's of carry.
  - answer: happier
    sentence: The good news made me happier than ever.
    category: 3. Changing y to i
    difficulty: medium
  - answer: easiest
    sentence: The easiest sum took just one second.
    category: 3. Changing y to i
    difficulty: medium
    note: Change the y of easy to i, and add -est.
  - answer: table
    sentence: Please put the plates on the table.
    category: 4. Words ending in -le
    difficulty: medium
    note: One b, after a long vowel.
  - answer: apple
    sentence: I picked a crunchy apple from the tree.
    category: 4. Words ending in -le
    difficulty: medium
    note: Two p's, after a short vowel.
  - answer: little
    sentence: A ladybird is a little beetle.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: bubble
    sentence: I blew a huge soapy bubble.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: candle
    sentence: Blow out the candle and make a wish.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: purple
    sentence: Mix red and blue to make purple.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: jungle
    sentence: Tigers and monkeys live in the jungle.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: uncle
    sentence: My aunt and uncle came for tea.
    category: 4. Words ending in -le
    difficulty: medium
    note: It has c, not k.
  - answer: simple
    sentence: The game is simple and easy to learn.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: puzzle
    sentence: This jigsaw puzzle has fifty pieces.
    category: 4. Words ending in -le
    difficulty: medium
  - answer: knee
    sentence: Your leg bends at the knee.
    category: 5. Silent letters
    difficulty: medium
    note: The k is silent.
  - answer: knife
    sentence: Spread the butter with a knife.
    category: 5. Silent letters
    difficulty: medium
  - answer: knock
    sentence: Please knock on the door first.
    category: 5. Silent letters
    difficulty: medium
  - answer: wrist
    sentence: I wear a watch on my wrist.
    category: 5. Silent letters
    difficulty: medium
    note: The w is silent.
  - answer: wrong
    sentence: Oops, my shoes are on the wrong feet!
    category: 5. Silent letters
    difficulty: medium
  - answer: thumb
    sentence: Each hand has four fingers and a thumb.
    category: 5. Silent letters
    difficulty: medium
    note: The b is silent.
  - answer: crumb
    sentence: The mouse nibbled a crumb of bread.
    category: 5. Silent letters
    difficulty: medium
  - answer: ghost
    sentence: The friendly ghost floated through the wall.
    category: 5. Silent letters
    difficulty: medium
    note: The h is silent.
  - answer: listen
    sentence: We sit quietly and listen to the story.
    category: 5. Silent letters
    difficulty: medium
    note: The t is silent.
  - answer: castle
    sentence: The queen lives in a stone castle.
    category: 5. Silent letters
    difficulty: medium
    note: The t is silent.
  - answer: said
    sentence: The postman waved and said hello.
    category: 6. Everyday tricky words
    difficulty: medium
    note: It has ai in the middle.
  - answer: friend
    sentence: I love playing with my best friend.
    category: 6. Everyday tricky words
    difficulty: medium
    note: A friend is there to the end.
  - answer: because
    sentence: I am excited because it is my birthday.
    category: 6. Everyday tricky words
    difficulty: medium
    note: It has au in the middle.
  - answer: people
    sentence: Lots of people came to the fair.
    category: 6. Everyday tricky words
    difficulty: medium
    note: An o hides after the first e.
  - answer: school
    sentence: We learn to read and write at school.
    category: 6. Everyday tricky words
    difficulty: medium
  - answer: eleven
    sentence: Ten and one make eleven.
    category: 6. Everyday tricky words
    difficulty: medium
  - answer: water
    sentence: Fill your glass with water from the tap.
    category: 6. Everyday tricky words
    difficulty: medium
  - answer: nothing
    sentence: There is nothing in the empty box.
    category: 6. Everyday tricky words
    difficulty: medium
    note: The o sounds like u.
  - answer: busy
    sentence: The busy bees have lots to do.
    category: 6. Everyday tricky words
    difficulty: medium
    note: The u sounds like i.
  - answer: laugh
    sentence: Funny clowns always make me laugh.
    category: 6. Everyday tricky words
    difficulty: medium
    note: The gh sounds like f.
