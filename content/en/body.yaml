title: The human body
description: Bones, blood, brains and how we came to understand them
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - text: How many bones are in an adult human skeleton, by the standard count?
    answer: 206
    unit: bones
    category: Skeleton
    difficulty: easy
    note: Babies have more, and many of them fuse as a child grows.
    source: OpenStax Anatomy and Physiology
  - text: How many bones are in an adult human hand, counting the wrist?
    answer: 27
    unit: bones
    category: Skeleton
    difficulty: medium
    note: The two hands hold over a quarter of all the bones in the body.
  - text: How many ribs does a person usually have in all?
    answer: 24
    unit: ribs
    category: Skeleton
    difficulty: easy
    note: The lowest two pairs are called floating ribs, as they are not fixed at the front.
    source: OpenStax Anatomy and Physiology
  - text: How many vertebrae are in the human neck?
    answer: 7
    unit: vertebrae
    category: Skeleton
    difficulty: easy
    note: A giraffe has just the same number.
  - text: How many vertebrae does a child's spine usually have, counting those that later fuse?
    answer: 33
    unit: vertebrae
    category: Skeleton
    difficulty: medium
    note: The top one is called the atlas, after the Titan who held up the sky.
    source: OpenStax Anatomy and Physiology
  - text: How many small carpal bones are packed into one wrist?
    answer: 8
    unit: bones
    category: Skeleton
    difficulty: medium
    note: The smallest is the pisiform, whose name means pea-shaped.
  - text: How many bones are in one foot, counting the ankle's tarsal bones, by the standard count?
    answer: 26
    unit: bones
    category: Skeleton
    difficulty: medium
    note: The heel bone is the largest of them.
  - text: How many phalanges, the bones of the fingers and toes, does a person have by the standard count?
    answer: 56
    unit: bones
    category: Skeleton
    difficulty: hard
    note: Thumbs and big toes have one fewer than their neighbours.
  - text: How many lumbar vertebrae usually support the lower back?
    answer: 5
    unit: vertebrae
    category: Skeleton
    difficulty: medium
    note: They carry the most weight, and are the largest of the movable vertebrae.
  - text: How many bones form the axial skeleton, the body's central column of head, spine and rib cage, by the standard count?
    answer: 80
    unit: bones
    category: Skeleton
    difficulty: hard
    note: It includes the hyoid in the throat, which forms a joint with no other bone.
    source: OpenStax Anatomy and Physiology
  - text: How many bones make up the face, by the standard count?
    answer: 14
    unit: bones
    category: Skeleton
    difficulty: hard
    note: The lower jaw is the largest and strongest of them.
    source: OpenStax Anatomy and Physiology
  - text: How many long bones run from the shoulder to the wrist in one arm?
    answer: 3
    unit: bones
    category: Skeleton
    difficulty: easy
    note: The funny bone is not one of them, but a nerve that passes behind the elbow.
  - text: How many chambers has the human heart?
    answer: 4
    unit: chambers
    category: Heart, blood and lungs
    difficulty: easy
    note: A frog's heart manages with three.
  - text: A heart beats steadily 65 times a minute. How many beats is that in a day?
    answer: 93,600
    unit: beats
    category: Heart, blood and lungs
    difficulty: medium
    note: Each beat is set off by a patch of cells called the sinoatrial node.
  - text: A nurse counts 19 pulse beats in a quarter of a minute. What is the heart rate in beats per minute?
    answer: 76
    unit: beats per minute
    category: Heart, blood and lungs
    difficulty: easy
    note: The pulse at the wrist comes from the radial artery.
  - text: Counting positive and negative, how many common blood types do the ABO and RhD systems give?
    answer: 8
    unit: blood types
    category: Heart, blood and lungs
    difficulty: easy
    note: Red cells of type O negative can be given to almost anyone in an emergency.
  - text: How many days does a red blood cell typically last, by the usual textbook figure?
    answer: 120
    unit: days
    category: Heart, blood and lungs
    difficulty: medium
    note: The bone marrow makes about two million new ones every second.
    source: OpenStax Anatomy and Physiology
  - text: How many lobes do the two lungs usually have between them?
    answer: 5
    unit: lobes
    category: Heart, blood and lungs
    difficulty: medium
    note: The left lung is the smaller, leaving room for the heart.
  - text: What percentage of the dry air we breathe in is nitrogen, to the nearest whole number?
    answer: 78
    unit: per cent
    within: 20
    category: Heart, blood and lungs
    difficulty: easy
    note: The body cannot use nitrogen gas and simply breathes it out again.
  - text: How many oxygen atoms can one molecule of haemoglobin carry when fully loaded?
    answer: 8
    unit: atoms
    category: Heart, blood and lungs
    difficulty: hard
    note: They travel in pairs, each pair held by an atom of iron.
  - text: What is the normal pH of blood in the arteries, to one decimal place?
    answer: 7.4
    within: 1
    category: Heart, blood and lungs
    difficulty: medium
    note: The lungs and kidneys work together to keep it slightly alkaline.
    source: OpenStax Anatomy and Physiology
  - text: At a steady 16 breaths a minute, how many breaths would you take in an hour?
    answer: 960
    unit: breaths
    category: Heart, blood and lungs
    difficulty: easy
    note: Most of the work is done by the diaphragm, a dome of muscle under the lungs.
  - text: How many main types of white blood cell does a standard blood count list?
    answer: 5
    unit: types
    category: Heart, blood and lungs
    difficulty: hard
    note: In adults, neutrophils are usually the most common.
  - text: A resting heart pumps 70 millilitres a beat and beats 68 times a minute. How many millilitres is that per minute?
    answer: 4,760
    unit: millilitres
    category: Heart, blood and lungs
    difficulty: medium
    note: That is close to all the blood in an adult's body.
  - text: How many tiny bones pass sound through one middle ear?
    answer: 3
    unit: bones
    category: Brain and senses
    difficulty: easy
    note: One of them, the stirrup, is the smallest bone in the body.
  - text: How many pairs of cranial nerves are there, by the standard count?
    answer: 12
    unit: pairs
    category: Brain and senses
    difficulty: medium
    note: The longest is the vagus, whose name means wandering.
    source: OpenStax Anatomy and Physiology
  - text: How many spinal nerves branch from the spinal cord, counting left and right separately?
    answer: 62
    unit: nerves
    category: Brain and senses
    difficulty: hard
    note: The cord itself stops well short of the bottom of the spine.
    source: OpenStax Anatomy and Physiology
  - text: How many kinds of colour-sensing cone cell does a typical human eye have?
    answer: 3
    unit: kinds
    category: Brain and senses
    difficulty: easy
    note: Dogs have two kinds, and many birds have four.
  - text: How many muscles swivel each eyeball?
    answer: 6
    unit: muscles
    category: Brain and senses
    difficulty: medium
    note: One of them runs through a small loop that acts as a pulley.
    source: OpenStax Anatomy and Physiology
  - text: Counting umami, how many basic tastes are usually listed?
    answer: 5
    unit: tastes
    category: Brain and senses
    difficulty: easy
    note: The old map of separate taste zones on the tongue is a myth.
  - text: What is the usual textbook upper limit of a young person's hearing, in hertz?
    answer: 20,000
    unit: hertz
    category: Brain and senses
    difficulty: easy
    note: The highest notes are the first to fade as we get older.
    source: OpenStax College Physics
  - text: How many semicircular canals, counting both ears, help you keep your balance?
    answer: 6
    unit: canals
    category: Brain and senses
    difficulty: medium
    note: You feel dizzy after spinning because the fluid in them keeps moving.
  - text: What is the textbook resting voltage inside a nerve cell, in millivolts to the nearest ten?
    answer: -70
    unit: millivolts
    within: 60
    category: Brain and senses
    difficulty: hard
    note: During a nerve impulse the inside briefly turns positive.
    source: OpenStax Anatomy and Physiology
  - text: How many fluid-filled ventricles lie inside the brain?
    answer: 4
    unit: ventricles
    category: Brain and senses
    difficulty: hard
    note: The same clear fluid surrounds the brain and cushions it.
  - text: How many patterns can a fingertip meet in a six-dot braille cell, not counting the blank one?
    answer: 63
    unit: patterns
    category: Brain and senses
    difficulty: medium
    note: Louis Braille had worked out his system by the age of fifteen.
  - text: If you sleep exactly eight hours a night, how many hours do you sleep in a year that is not a leap year?
    answer: 2,920
    unit: hours
    category: Brain and senses
    difficulty: easy
    note: Most vivid dreams come in REM sleep, when the eyes dart about.
  - text: How many teeth are in a full adult set, wisdom teeth included?
    answer: 32
    unit: teeth
    category: Teeth and digestion
    difficulty: easy
    note: Tooth enamel is the hardest substance in the body.
    source: OpenStax Anatomy and Physiology
  - text: How many milk teeth does a child usually grow?
    answer: 20
    unit: teeth
    category: Teeth and digestion
    difficulty: easy
    note: They begin to form before a baby is born.
    source: OpenStax Anatomy and Physiology
  - text: How many incisors, the flat cutting teeth at the front, does an adult usually have?
    answer: 8
    unit: teeth
    category: Teeth and digestion
    difficulty: easy
    note: The lower middle ones are usually a baby's first teeth to appear.
    source: OpenStax Anatomy and Physiology
  - text: An adult with a full set has every wisdom tooth taken out. How many teeth are left?
    answer: 28
    unit: teeth
    category: Teeth and digestion
    difficulty: easy
    note: Some people never grow wisdom teeth at all.
  - text: How many amino acids are classed as essential, because adults must get them from food?
    answer: 9
    unit: amino acids
    category: Teeth and digestion
    difficulty: medium
    note: Eggs and soya beans each supply them all.
    source: OpenStax Anatomy and Physiology
  - text: How many vitamins does the human body need, by the standard list?
    answer: 13
    unit: vitamins
    category: Teeth and digestion
    difficulty: medium
    note: Most mammals make their own vitamin C, but humans and guinea pigs cannot.
  - text: How many kilocalories does a gram of fat provide, by the figure used for food labels?
    answer: 9
    unit: kilocalories
    category: Teeth and digestion
    difficulty: medium
    note: That is more than twice as much as a gram of protein or sugar.
  - text: How many joules are in one food Calorie, or thermochemical kilocalorie?
    answer: 4,184
    unit: joules
    category: Teeth and digestion
    difficulty: hard
    note: It is about enough to warm a litre of water by one degree Celsius.
    source: GNU Units 2.22 definitions
  - text: How many major salivary glands does a person have, by the traditional count?
    answer: 6
    unit: glands
    category: Teeth and digestion
    difficulty: hard
    note: Saliva starts to digest starch before you have even swallowed.
  - text: How many atoms are in one molecule of glucose, the sugar that fuels the body?
    answer: 24
    unit: atoms
    category: Teeth and digestion
    difficulty: medium
    note: The liver stores spare glucose as glycogen.
  - text: Into how many named sections is the small intestine divided?
    answer: 3
    unit: sections
    category: Teeth and digestion
    difficulty: easy
    note: The first, the duodenum, is named for being about twelve finger-widths long.
  - text: How many chromosomes are in a typical human body cell?
    answer: 46
    unit: chromosomes
    category: Cells and chemistry
    difficulty: easy
    note: Chimpanzees and potatoes both have two more.
    source: OpenStax Biology
  - text: How many different bases, or letters, spell out the code of DNA?
    answer: 4
    unit: bases
    category: Cells and chemistry
    difficulty: easy
    note: Stretched out, the DNA in one cell would be about two metres long.
  - text: How many different three-letter codons are possible in the genetic code?
    answer: 64
    unit: codons
    category: Cells and chemistry
    difficulty: medium
    note: Three of them act as stop signs.
  - text: What is the traditional figure for normal body temperature, to the nearest degree Celsius?
    answer: 37
    unit: degrees Celsius
    within: 4
    category: Cells and chemistry
    difficulty: easy
    note: It dips in the early morning and peaks late in the day.
  - text: What is the traditional figure for normal body temperature in degrees Fahrenheit, to one decimal place?
    answer: 98.6
    unit: degrees Fahrenheit
    within: 8
    category: Cells and chemistry
    difficulty: easy
    note: Modern studies find that the average is a little lower.
  - text: How many base pairs long is the standard reference sequence of human mitochondrial DNA?
    answer: 16,569
    unit: base pairs
    category: Cells and chemistry
    difficulty: hard
    note: This little loop of DNA is passed down from mother to child.
  - text: How many amino acids make up one molecule of human insulin?
    answer: 51
    unit: amino acids
    category: Cells and chemistry
    difficulty: hard
    note: Insulin was the first protein to have its sequence worked out.
  - text: What is the atomic number of iodine, the element the thyroid gland needs?
    answer: 53
    category: Cells and chemistry
    difficulty: hard
    note: Many countries add a little iodine to table salt.
    source: Element tables of the mendeleev Python package
  - text: A baby's due date is set at forty weeks of pregnancy. How many days is that?
    answer: 280
    unit: days
    category: Cells and chemistry
    difficulty: easy
    note: Only about one baby in twenty arrives on the due date.
  - text: What percentage of salt is in normal saline, the fluid of hospital drips, to one decimal place?
    answer: 0.9
    unit: per cent
    category: Cells and chemistry
    difficulty: medium
    note: Sea water is nearly four times as salty.
  - text: What is the atomic number of iron, the metal that helps to make blood red?
    answer: 26
    category: Cells and chemistry
    difficulty: medium
    note: An adult's body holds about enough iron to make a nail.
    source: Element tables of the mendeleev Python package
  - text: In what year did William Harvey publish his book showing that blood circulates?
    answer: 1628
    category: Discoveries
    difficulty: hard
    note: He worked out that the heart pumps far more blood than the body could possibly make.
  - text: In what year did Vesalius publish his illustrated anatomy, On the Fabric of the Human Body?
    answer: 1543
    category: Discoveries
    difficulty: hard
    note: He showed that the ancient doctor Galen had often been describing animals.
  - text: In what year did Edward Jenner first try his smallpox vaccine?
    answer: 1796
    category: Discoveries
    difficulty: medium
    note: The word vaccine comes from vacca, Latin for cow.
  - text: In what year did Röntgen discover X-rays, letting doctors see living bones?
    answer: 1895
    category: Discoveries
    difficulty: medium
    note: One of his first pictures shows his wife's hand, ring and all.
  - text: In what year was the double helix of DNA first described?
    answer: 1953
    category: Discoveries
    difficulty: easy
    note: Watson and Crick's model drew on X-ray work by Rosalind Franklin and Maurice Wilkins.
  - text: In what year did Christiaan Barnard carry out the first human-to-human heart transplant?
    answer: 1967
    category: Discoveries
    difficulty: medium
    note: The operation took place in Cape Town.
  - text: In what year was the first edition of Gray's Anatomy published?
    answer: 1858
    category: Discoveries
    difficulty: hard
    note: Its celebrated drawings were by Henry Vandyke Carter.
  - text: In what year did Alexander Fleming notice the mould that gave us penicillin?
    answer: 1928
    category: Discoveries
    difficulty: easy
    note: It had grown on a dish he left out while he was on holiday.
  - text: In what year did René Laennec first listen to a chest through his stethoscope?
    answer: 1816
    category: Discoveries
    difficulty: hard
    note: His first one was a rolled-up tube of paper.
  - text: How many humours did ancient Greek doctors believe the body had to keep in balance?
    answer: 4
    unit: humours
    category: Discoveries
    difficulty: medium
    note: The words sanguine and melancholy both come from the idea.
