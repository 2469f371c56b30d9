title: "Spelling 6: ages 10 to 11 and beyond"
description: The words that catch out adults too, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: necessary
    sentence: Water is necessary for all living things.
    category: 1. Double or single
    difficulty: hard
    note: "One collar and two sleeves: one c, two s's."
  - answer: accommodate
    sentence: The hotel can accommodate two hundred guests.
    category: 1. Double or single
    difficulty: hard
    note: It has room for two c's and two m's.
  - answer: embarrass
    sentence: Dad's silly dance moves always embarrass me.
    category: 1. Double or single
    difficulty: hard
    note: Two r's and two s's.
  - answer: recommend
    sentence: I recommend this book to anyone who loves dragons.
    category: 1. Double or single
    difficulty: hard
    note: One c, two m's.
  - answer: occasion
    sentence: A wedding is a very special occasion.
    category: 1. Double or single
    difficulty: hard
    note: Two c's, one s.
  - answer: tomorrow
    sentence: Today is Friday, so tomorrow is Saturday.
    category: 1. Double or single
    difficulty: hard
    note: One m, two r's.
  - answer: committee
    sentence: The school committee met to plan the fair.
    category: 1. Double or single
    difficulty: hard
    note: Double m, double t, double e.
  - answer: exaggerate
    sentence: Anglers often exaggerate the size of their fish.
    category: 1. Double or single
    difficulty: hard
    note: Two g's, one r.
  - answer: occurrence
    sentence: Snow in the desert is a rare occurrence.
    category: 1. Double or single
    difficulty: hard
    note: Two c's, two r's and -ence.
  - answer: millennium
    sentence: A millennium lasts for a thousand years.
    category: 1. Double or single
    difficulty: hard
    note: Two l's and two n's.
  - answer: distance
    sentence: The distance between the towns is ten miles.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: importance
    sentence: Our coach explained the importance of teamwork.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: appearance
    sentence: The wig and glasses completely changed his appearance.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: ambulance
    sentence: The ambulance reached the hospital in good time.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: nuisance
    sentence: That buzzing fly is a real nuisance.
    category: 2. -ance and -ence
    difficulty: hard
    note: It has ui, as in fruit.
  - answer: difference
    sentence: Can you spot the difference between the twins?
    category: 2. -ance and -ence
    difficulty: hard
    note: Start with differ.
  - answer: experience
    sentence: Riding in a balloon was an amazing experience.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: evidence
    sentence: The detective searched for evidence to solve the case.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: existence
    sentence: Fossils prove the existence of dinosaurs.
    category: 2. -ance and -ence
    difficulty: hard
  - answer: intelligence
    sentence: Solving that riddle took great intelligence.
    category: 2. -ance and -ence
    difficulty: hard
    note: It has a double l.
  - answer: definite
    sentence: Please give me a definite yes or no.
    category: 3. Vowels that hide
    difficulty: hard
    note: It ends in finite.
  - answer: desperate
    sentence: After the long run, I was desperate for water.
    category: 3. Vowels that hide
    difficulty: hard
    note: The middle is per, not par.
  - answer: vegetable
    sentence: The carrot is a crunchy root vegetable.
    category: 3. Vowels that hide
    difficulty: hard
    note: An e hides after the g.
  - answer: chocolate
    sentence: We shared a bar of milk chocolate.
    category: 3. Vowels that hide
    difficulty: hard
    note: A second o hides in the middle.
  - answer: temperature
    sentence: A thermometer tells you the temperature.
    category: 3. Vowels that hide
    difficulty: hard
    note: Start with temper.
  - answer: category
    sentence: Sort each book into the right category.
    category: 3. Vowels that hide
    difficulty: hard
    note: The second vowel is e.
  - answer: miniature
    sentence: The doll's house is full of miniature furniture.
    category: 3. Vowels that hide
    difficulty: hard
    note: Start with mini, then add an a.
  - answer: secretary
    sentence: The school secretary answers the office telephone.
    category: 3. Vowels that hide
    difficulty: hard
    note: A secretary keeps a secret.
  - answer: privilege
    sentence: It was a privilege to captain the team.
    category: 3. Vowels that hide
    difficulty: hard
    note: Two i's, then two e's, and no d.
  - answer: parliament
    sentence: New laws are debated in parliament.
    category: 3. Vowels that hide
    difficulty: hard
    note: It has ia in the middle.
  - answer: island
    sentence: We sailed to a small tropical island.
    category: 4. Letters that hide
    difficulty: hard
    note: The s is silent.
  - answer: autumn
    sentence: The leaves turn golden in autumn.
    category: 4. Letters that hide
    difficulty: hard
    note: The n is heard in autumnal.
  - answer: doubt
    sentence: I have no doubt that you will succeed.
    category: 4. Letters that hide
    difficulty: hard
    note: The b is silent.
  - answer: foreign
    sentence: Learning a foreign language helps when you travel.
    category: 4. Letters that hide
    difficulty: hard
    note: It has e before i, and a silent g.
  - answer: scissors
    sentence: Cut the paper with sharp scissors.
    category: 4. Letters that hide
    difficulty: hard
    note: A silent c, and four s's in all.
  - answer: environment
    sentence: Recycling helps to protect the environment.
    category: 4. Letters that hide
    difficulty: hard
    note: An n hides before -ment.
  - answer: government
    sentence: The government is in charge of running the country.
    category: 4. Letters that hide
    difficulty: hard
    note: Start with govern.
  - answer: conscience
    sentence: My conscience told me to tell the truth.
    category: 4. Letters that hide
    difficulty: hard
    note: Join con and science.
  - answer: mortgage
    sentence: They got a mortgage to buy their first house.
    category: 4. Letters that hide
    difficulty: hard
    note: The t is silent.
  - answer: solemn
    sentence: The knight knelt and made a solemn promise.
    category: 4. Letters that hide
    difficulty: hard
    note: The n is heard in solemnity.
  - answer: rhythm
    sentence: Clap along to the rhythm of the drums.
    category: 5. From Greek
    difficulty: hard
    note: Two h's, and y is its only vowel letter.
  - answer: symphony
    sentence: The orchestra performed a magnificent symphony.
    category: 5. From Greek
    difficulty: hard
  - answer: physics
    sentence: In physics we learn about forces and energy.
    category: 5. From Greek
    difficulty: hard
  - answer: pyramid
    sentence: We visited an ancient pyramid in Egypt.
    category: 5. From Greek
    difficulty: hard
    note: The y comes first, then the i.
  - answer: mystery
    sentence: The detective solved the mystery of the missing biscuits.
    category: 5. From Greek
    difficulty: hard
  - answer: rhinoceros
    sentence: A rhinoceros has thick skin and a horned nose.
    category: 5. From Greek
    difficulty: hard
    note: It ends in -os, not -ous.
  - answer: catastrophe
    sentence: Quick thinking saved the town from a catastrophe.
    category: 5. From Greek
    difficulty: hard
    note: The last sound is a single e.
  - answer: psychology
    sentence: The study of the mind is called psychology.
    category: 5. From Greek
    difficulty: hard
    note: The p is silent, and ch sounds like k.
  - answer: pneumonia
    sentence: Grandad's lungs have fully recovered from pneumonia.
    category: 5. From Greek
    difficulty: hard
    note: The p is silent, and e comes before u.
  - answer: chrysanthemum
    sentence: A yellow chrysanthemum bloomed in the flower bed.
    category: 5. From Greek
    difficulty: hard
    note: It starts with chry and ends with the mum.
  - answer: restaurant
    sentence: We ordered dinner at an Italian restaurant.
    category: 6. From French
    difficulty: hard
    note: The au comes in the middle.
  - answer: machine
    sentence: Put your muddy kit in the washing machine.
    category: 6. From French
    difficulty: hard
    note: The ch sounds like sh.
  - answer: parachute
    sentence: The skydiver floated down under her parachute.
    category: 6. From French
    difficulty: hard
  - answer: antique
    sentence: This antique clock is two hundred years old.
    category: 6. From French
    difficulty: hard
    note: The que sounds like k.
  - answer: souvenir
    sentence: I bought a souvenir to remember our holiday.
    category: 6. From French
    difficulty: hard
  - answer: silhouette
    sentence: The tree made a dark silhouette against the sunset.
    category: 6. From French
    difficulty: hard
    note: A silent h follows the l.
  - answer: questionnaire
    sentence: Please tick your answers on the questionnaire.
    category: 6. From French
    difficulty: hard
    note: It has two n's.
  - answer: camouflage
    sentence: A tiger's stripes are perfect camouflage in long grass.
    category: 6. From French
    difficulty: hard
    note: It has ou in the middle.
  - answer: bureaucracy
    sentence: Less bureaucracy means fewer forms to fill in.
    category: 6. From French
    difficulty: hard
    note: Start with bureau.
  - answer: manoeuvre
    sentence: The pilot performed a daring manoeuvre in the sky.
    accept: [maneuver]
    category: 6. From French
    difficulty: hard
    note: It has oeu in the middle. American spelling has maneuver.
