title: Guess the living world
description: Animals, plants, food and the human body, in numbers to reason towards
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled, from the sources named
questions:
  - text: How many hours a day does a little brown bat sleep?
    answer: 20
    unit: hours
    mode: estimate
    category: Animals
    difficulty: easy
    note: A horse gets by on less than three.
    source: Savage and West 2007 (msleep)
  - text: A giraffe must stay alert for lions. How many minutes of sleep does it get in a day?
    answer: 114
    unit: minutes
    mode: estimate
    category: Animals
    difficulty: medium
    note: A whole week of giraffe sleep is less than a bat has in one day.
    source: Savage and West 2007 (msleep)
  - text: For how many minutes a day is a pet cat in REM sleep, the kind that brings vivid dreams?
    answer: 190
    unit: minutes
    mode: estimate
    category: Animals
    difficulty: medium
    note: That is well over an hour more than its owner manages.
    source: Savage and West 2007 (msleep)
  - text: How many grams does a newborn giant panda weigh?
    answer: 110
    unit: grams
    mode: estimate
    category: Animals
    difficulty: medium
    note: An adult is about a thousand times as heavy.
    source: AnAge database
  - text: How heavy is a blue whale calf on the day it is born, in kilograms?
    answer: 2,000
    unit: kilograms
    mode: estimate
    category: Animals
    difficulty: medium
    note: It then puts on about 80 kilograms a day until it is weaned.
    source: AnAge database
  - text: A red kangaroo crawls into its mother's pouch as soon as it is born. What does it weigh then, in milligrams?
    answer: 780
    unit: milligrams
    mode: estimate
    category: Animals
    difficulty: hard
    note: It will grow to about 70,000 times that weight.
    source: AnAge database
  - text: A polar bear cub is born in a snow den in midwinter. How many grams does it weigh?
    answer: 665
    unit: grams
    mode: estimate
    category: Animals
    difficulty: medium
    note: One human newborn would balance five of them.
    source: AnAge database
  - text: For how many days is an African elephant pregnant?
    answer: 670
    unit: days
    mode: estimate
    category: Animals
    difficulty: easy
    note: The result of all that waiting weighs about 105 kilograms.
    source: AnAge database
  - text: How many days does a golden hamster's pregnancy last?
    answer: 16
    unit: days
    mode: estimate
    category: Animals
    difficulty: easy
    note: That is time enough to make nine pups, which can breed at seven weeks old.
    source: AnAge database
  - text: The age of an ocean quahog, a kind of clam, is counted from the lines in its shell. How many years did the oldest known one live?
    answer: 507
    unit: years
    mode: estimate
    category: Animals
    difficulty: medium
    note: These clams do not even start to breed until they are about twelve.
    source: AnAge database
  - text: What is the greatest age that scientists accept for a goldfish, in years?
    answer: 41
    unit: years
    mode: estimate
    category: Animals
    difficulty: medium
    note: That is about ten times the record for a golden hamster.
    source: AnAge database
  - text: For how many years has a black garden ant queen been known to survive?
    answer: 28
    unit: years
    mode: estimate
    category: Animals
    difficulty: hard
    note: The best that a honeybee has done is eight.
    source: AnAge database
  - text: The pygmy goby, a tiny reef fish, has one of the shortest lives of any animal with a backbone. How many days does it get, at most?
    answer: 58
    unit: days
    mode: estimate
    category: Animals
    difficulty: hard
    note: It spends the first five weeks of that growing up.
    source: AnAge database
  - text: A full-grown ostrich steps on to the scales. How many kilograms do they show?
    answer: 111
    unit: kilograms
    mode: estimate
    category: Animals
    difficulty: easy
    note: It would take about sixteen wandering albatrosses to match it.
    source: AnAge database
  - text: How many ruby-throated hummingbirds would it take to make up one kilogram?
    answer: 320
    unit: birds
    mode: estimate
    category: Animals
    difficulty: medium
    note: Eight of them together weigh about as much as a house sparrow.
    source: AnAge database
  - text: The tailless tenrec of Madagascar is famous for big families. How many young are in a typical litter?
    answer: 18
    unit: young
    mode: estimate
    category: Animals
    difficulty: medium
    note: The mother carries them all for less than two months.
    source: AnAge database
  - text: At how many days old can a female house mouse start to breed?
    answer: 42
    unit: days
    mode: estimate
    category: Animals
    difficulty: easy
    note: She can then have five litters a year, of about seven pups each.
    source: AnAge database
  - text: How many African elephants would it take to balance one big blue whale?
    answer: 28
    unit: elephants
    mode: estimate
    category: Animals
    difficulty: easy
    note: Counted in people, the whale comes to more than two thousand.
    source: AnAge database
  - text: A human brain weighs about 1,300 grams. What does an African elephant's weigh, in grams?
    answer: 5,700
    unit: grams
    mode: estimate
    category: Animals
    difficulty: easy
    note: It is less than a thousandth of the animal, where ours is about a fiftieth.
    source: Allison and Cicchetti 1976 (mammals)
  - text: How many grams of brain does a pet cat have?
    answer: 26
    unit: grams
    mode: estimate
    category: Animals
    difficulty: medium
    note: About fifty cat brains would make one of ours.
    source: Allison and Cicchetti 1976 (mammals)
  - text: In 1947 a statistician published the heart weights of 144 adult cats. What was the average, in grams?
    answer: 11
    unit: grams
    mode: estimate
    category: Animals
    difficulty: hard
    note: The heart made up about one part in 250 of the cat.
    source: Fisher 1947 (cats)
  - text: Researchers in Antarctica weighed over a hundred adult gentoo penguins. What was the average, in grams?
    answer: 5,100
    unit: grams
    mode: estimate
    category: Animals
    difficulty: easy
    note: Their Adélie and chinstrap neighbours were more than a kilogram lighter.
    source: Palmer Station LTER (penguins)
  - text: How many centimetres long is an Adélie penguin's flipper?
    answer: 19
    unit: centimetres
    mode: estimate
    category: Animals
    difficulty: easy
    note: Two of those drive a bird of nearly four kilograms through the sea.
    source: Palmer Station LTER (penguins)
  - text: A cuckoo's egg has to pass for a small songbird's. How long is it, in millimetres?
    answer: 22
    unit: millimetres
    mode: estimate
    category: Animals
    difficulty: easy
    note: Those left with wrens, the smallest hosts in the study, were the smallest too.
    source: Cuckoo egg lengths (Stat2Data)
  - text: In a feeding experiment, chicks hatched at about 40 grams. What did they weigh three weeks later, on average, in grams?
    answer: 220
    unit: grams
    mode: estimate
    category: Animals
    difficulty: medium
    note: A human baby growing at that rate would reach 18 kilograms in three weeks.
    source: Crowder and Hand 1990 (ChickWeight)
  - text: A red-tailed hawk has a wingspan of over a metre. How many grams of bird is that?
    answer: 1,100
    unit: grams
    mode: estimate
    category: Animals
    difficulty: medium
    note: That is about seven times the weight of its little relative, the sharp-shinned hawk.
    source: Cornell College hawk survey (Hawks)
  - text: Lynx numbers boom and crash. One Canadian fur record, from 1821 to 1934, shows 39 trapped in the worst year. How many in the best?
    answer: 6,991
    unit: lynx
    mode: estimate
    category: Animals
    difficulty: hard
    note: The boom of 1904 came only fifteen years after the worst crash.
    source: Brockwell and Davis 1991 (lynx)
  - text: People hear pitches up to about 20 kilohertz. Up to roughly how many kilohertz can bats and dolphins hear?
    answer: 100
    unit: kilohertz
    mode: estimate
    category: Animals
    difficulty: medium
    note: That is more than two octaves above the highest sound you have ever heard.
    source: OpenStax College Physics
  - text: In 2015 some 17,000 people guessed the weight of a cow called Penelope from photographs. What did she really weigh, in kilograms?
    answer: 615
    unit: kilograms
    mode: estimate
    category: Animals
    difficulty: easy
    note: The average of all the guesses was only five per cent too low.
    source: NPR Planet Money (penelope)
  - text: The loblolly pine is grown for timber because it is quick. How many metres tall is one at 25 years old?
    answer: 18
    unit: metres
    mode: estimate
    category: Plants
    difficulty: easy
    note: At three years old it was still shorter than the forester.
    source: Kung 1986 (Loblolly)
  - text: A black cherry tree is 23 metres tall, with a trunk a third of a metre thick. About how many litres of timber does it yield?
    answer: 690
    unit: litres
    mode: estimate
    category: Plants
    difficulty: hard
    note: All of it would fit in a cube less than 90 centimetres along each side.
    source: Meyer 1953 (trees)
  - text: At least how many species of orchid had botanists identified by the 2010s?
    answer: 25,000
    unit: species
    mode: estimate
    category: Plants
    difficulty: hard
    note: At one a day, it would take you 68 years to see them all.
    source: OpenStax Biology
  - text: How many litres of water can a giant saguaro cactus soak up from a single rainstorm?
    answer: 750
    unit: litres
    mode: estimate
    category: Plants
    difficulty: hard
    note: That is three quarters of a tonne, taken in one drink.
    source: OpenStax Biology
  - text: Coast redwoods are the tallest trees on Earth. How many metres high does the tallest stand?
    answer: 116
    unit: metres
    mode: estimate
    category: Plants
    difficulty: easy
    note: Laid on a football pitch, it would stick out beyond both goals.
    source: OpenStax Biology
  - text: Some bamboos flower only once and then die. Up to how many years do the slowest wait before flowering?
    answer: 120
    unit: years
    mode: estimate
    category: Plants
    difficulty: hard
    note: Whoever plants one from seed will never see it bloom.
    source: OpenStax Biology
  - text: Giant kelp is a seaweed that forms underwater forests. How many metres long can its stalk grow?
    answer: 60
    unit: metres
    mode: estimate
    category: Plants
    difficulty: medium
    note: It would not fit along an Olympic swimming pool.
    source: OpenStax Biology
  - text: What percentage of a cucumber is water?
    answer: 95
    unit: per cent
    mode: estimate
    within: 20
    category: Food
    difficulty: easy
    note: Whole milk, at 88 per cent, is more solid.
    source: USDA National Nutrient Database
  - text: A raw potato feels solid enough. What percentage of it is water?
    answer: 79
    unit: per cent
    mode: estimate
    within: 40
    category: Food
    difficulty: easy
    note: That makes it a little wetter than a banana.
    source: USDA National Nutrient Database
  - text: If you dried a fresh white loaf completely, what percentage of its weight would it lose?
    answer: 36
    unit: per cent
    mode: estimate
    category: Food
    difficulty: medium
    note: Each slice holds about two teaspoons of water.
    source: USDA National Nutrient Database
  - text: How many kilocalories are in one tablespoon of olive oil?
    answer: 119
    unit: kilocalories
    mode: estimate
    category: Food
    difficulty: easy
    note: You could eat two and a half whole cucumbers for the same.
    source: USDA National Nutrient Database
  - text: An orange has 53 milligrams of vitamin C in every 100 grams. How many has a raw red sweet pepper?
    answer: 128
    unit: milligrams
    mode: estimate
    category: Food
    difficulty: medium
    note: Strawberries also beat oranges, though only just.
    source: USDA National Nutrient Database
  - text: How many shelled almonds are in a 100-gram bag?
    answer: 82
    unit: almonds
    mode: estimate
    category: Food
    difficulty: easy
    note: Half the weight of each one is fat.
    source: USDA National Nutrient Database
  - text: How many grams does a medium banana weigh once it is peeled?
    answer: 118
    unit: grams
    mode: estimate
    category: Food
    difficulty: easy
    note: The skin you threw away was over a third of what you paid for.
    source: USDA National Nutrient Database
  - text: What percentage of a whole pineapple's weight is thrown away as skin, core and leaves?
    answer: 49
    unit: per cent
    mode: estimate
    category: Food
    difficulty: easy
    note: "With almonds in the shell you lose even more: 60 per cent."
    source: USDA National Nutrient Database
  - text: What percentage of a macadamia nut is fat?
    answer: 76
    unit: per cent
    mode: estimate
    within: 50
    category: Food
    difficulty: medium
    note: Weight for weight, it has the same calories as butter.
    source: USDA National Nutrient Database
  - text: How many grams of salt are dissolved in a litre of soy sauce?
    answer: 150
    unit: grams
    mode: estimate
    category: Food
    difficulty: hard
    note: It is about four times as salty as the sea.
    source: USDA National Nutrient Database
  - text: A litre of water weighs 1,000 grams. What does a litre of honey weigh, in grams?
    answer: 1,430
    unit: grams
    mode: estimate
    category: Food
    difficulty: easy
    note: More than a kilogram of that is sugar.
    source: USDA National Nutrient Database
  - text: How many grams of plain air-popped popcorn fill a one-litre tub?
    answer: 34
    unit: grams
    mode: estimate
    category: Food
    difficulty: hard
    note: The whole tub has only about 130 kilocalories, until the butter goes on.
    source: USDA National Nutrient Database
  - text: How many medium sticks of celery would you have to eat to get a day's 2,000 kilocalories?
    answer: 310
    unit: sticks
    mode: estimate
    category: Food
    difficulty: hard
    note: That is twelve and a half kilograms of crunching.
    source: USDA National Nutrient Database
  - text: How many grams of sugar are in 100 grams of American tomato ketchup?
    answer: 22
    unit: grams
    mode: estimate
    category: Food
    difficulty: easy
    note: Weight for weight, that is over four times the sugar in strawberries.
    source: USDA National Nutrient Database
  - text: How many grams does the yolk of a large hen's egg weigh?
    answer: 17
    unit: grams
    mode: estimate
    category: Food
    difficulty: easy
    note: It is a third of what is inside the shell, but has three quarters of the calories.
    source: USDA National Nutrient Database
  - text: You crack a goose egg into a bowl. How many grams of egg have you got?
    answer: 144
    unit: grams
    mode: estimate
    category: Food
    difficulty: medium
    note: One is enough for a three-egg omelette.
    source: USDA National Nutrient Database
  - text: How many quail's eggs must you crack to get a kilogram of egg?
    answer: 111
    unit: eggs
    mode: estimate
    category: Food
    difficulty: medium
    note: Twenty large hen's eggs would do the same job.
    source: USDA National Nutrient Database
  - text: You count out 100 grams of seedless raisins one by one. About how many are there?
    answer: 200
    unit: raisins
    mode: estimate
    category: Food
    difficulty: medium
    note: Nearly three fifths of each one is sugar.
    source: USDA National Nutrient Database
  - text: How many grams of protein are in 100 grams of hard Parmesan cheese?
    answer: 36
    unit: grams
    mode: estimate
    category: Food
    difficulty: medium
    note: That is as much as in nearly six large eggs.
    source: USDA National Nutrient Database
  - text: How many kilocalories are in a whole 250-gram block of butter?
    answer: 1,790
    unit: kilocalories
    mode: estimate
    category: Food
    difficulty: easy
    note: The same energy comes in about seventeen bananas.
    source: USDA National Nutrient Database
  - text: How many grams of white flesh can you get out of a medium coconut?
    answer: 400
    unit: grams
    mode: estimate
    category: Food
    difficulty: medium
    note: It holds about 1,400 kilocalories, mostly as fat.
    source: USDA National Nutrient Database
  - text: How many litres of fluid do a man's kidneys filter out of his blood in a day?
    answer: 180
    unit: litres
    mode: estimate
    category: The human body
    difficulty: hard
    note: Luckily, 99 per cent of it is put back.
    source: OpenStax Anatomy and Physiology
  - text: A kidney is made of tiny filters called nephrons. About how many are in one kidney?
    answer: 1,300,000
    unit: nephrons
    mode: estimate
    category: The human body
    difficulty: hard
    note: Counting one a second, day and night, would take you fifteen days.
    source: OpenStax Anatomy and Physiology
  - text: About how many litres of saliva does a person make in a year?
    answer: 450
    unit: litres
    mode: estimate
    category: The human body
    difficulty: medium
    note: That is more than a litre a day, nearly all of it swallowed.
    source: OpenStax Anatomy and Physiology
  - text: If the inner surface of your lungs were spread out flat, how many square metres would it cover?
    answer: 70
    unit: square metres
    mode: estimate
    category: The human body
    difficulty: medium
    note: Your skin covers two square metres at most.
    source: OpenStax Anatomy and Physiology
  - text: Roughly how many million new red blood cells does your bone marrow make every minute?
    answer: 120
    unit: million
    mode: estimate
    category: The human body
    difficulty: hard
    note: Some ten million were made while you read the question.
    source: OpenStax Anatomy and Physiology
  - text: How many million molecules of haemoglobin are packed into a single red blood cell?
    answer: 300
    unit: million
    mode: estimate
    category: The human body
    difficulty: hard
    note: Fully loaded, the one cell carries over a billion molecules of oxygen.
    source: OpenStax Anatomy and Physiology
  - text: What does a grown man's heart weigh, in grams?
    answer: 325
    unit: grams
    mode: estimate
    category: The human body
    difficulty: easy
    note: A woman's is typically about 50 grams lighter.
    source: OpenStax Anatomy and Physiology
  - text: How many litres of blood does an average heart pump in a day?
    answer: 7,200
    unit: litres
    mode: estimate
    category: The human body
    difficulty: medium
    note: That is over seven tonnes, shifted by a muscle the size of a fist.
    source: OpenStax Biology
  - text: The liver is the body's largest gland. How many grams does an adult's weigh?
    answer: 1,400
    unit: grams
    mode: estimate
    category: The human body
    difficulty: easy
    note: It makes about a litre of bile every day.
    source: OpenStax Anatomy and Physiology
  - text: About how many hairs does a healthy person shed and replace each day?
    answer: 50
    unit: hairs
    mode: estimate
    category: The human body
    difficulty: medium
    note: That adds up to some 18,000 a year.
    source: OpenStax Anatomy and Physiology
  - text: How many millimetres does a hair on your head grow in a year?
    answer: 110
    unit: millimetres
    mode: estimate
    category: The human body
    difficulty: easy
    note: At that rate, a metre-long plait is nine years' work.
    source: OpenStax Anatomy and Physiology
  - text: How many millilitres of air do you take in with one quiet breath?
    answer: 500
    unit: millilitres
    mode: estimate
    category: The human body
    difficulty: easy
    note: At fifteen breaths a minute, that is nearly 11,000 litres a day.
    source: OpenStax Anatomy and Physiology
  - text: Breathe out as hard as you possibly can. How many millilitres of air are still in an adult's lungs?
    answer: 1,200
    unit: millilitres
    mode: estimate
    category: The human body
    difficulty: hard
    note: It is more than two ordinary breaths' worth, and you can never get it out.
    source: OpenStax Biology
  - text: The brain floats in a clear fluid that is constantly renewed. How many millilitres of it do you make a day?
    answer: 500
    unit: millilitres
    mode: estimate
    category: The human body
    difficulty: hard
    note: Over a year, that comes to more than twice the weight of an average adult.
    source: OpenStax Anatomy and Physiology
  - text: How many centimetres does a mouthful travel down an adult's gullet, from throat to stomach?
    answer: 25
    unit: centimetres
    mode: estimate
    category: The human body
    difficulty: easy
    note: The small intestine, further on, is twelve times as long.
    source: OpenStax Anatomy and Physiology
  - text: A really full stomach holds about how many times the volume of an empty one?
    answer: 75
    unit: times
    mode: estimate
    category: The human body
    difficulty: hard
    note: It goes from about the size of a fist to four litres.
    source: OpenStax Anatomy and Physiology
  - text: If the DNA in one of your cells were laid end to end, how many centimetres would it stretch?
    answer: 200
    unit: centimetres
    mode: estimate
    category: The human body
    difficulty: medium
    note: It is a thousand million times as long as it is wide.
    source: OpenStax Biology
  - text: About how many immature eggs do a girl's ovaries hold at puberty?
    answer: 400,000
    unit: eggs
    mode: estimate
    category: The human body
    difficulty: hard
    note: As a baby she had between one and two million.
    source: OpenStax Anatomy and Physiology
  - text: How many days after conception does a human heart begin to beat?
    answer: 21
    unit: days
    mode: estimate
    category: The human body
    difficulty: medium
    note: At that stage it is still just a tube.
    source: OpenStax Anatomy and Physiology
  - text: Water makes up what percentage of the brain's weight?
    answer: 82
    unit: per cent
    mode: estimate
    within: 40
    category: The human body
    difficulty: easy
    note: Teeth are the driest part of you, at about a tenth.
    source: OpenStax Anatomy and Physiology
  - text: What percentage of a resting body's energy is used by the brain?
    answer: 19
    unit: per cent
    mode: estimate
    category: The human body
    difficulty: easy
    note: It runs on about 16 watts, and the liver and spleen together use more.
    source: OpenStax College Physics
  - text: By the usual textbook estimate, how many kilometres of blood vessels does an adult have?
    answer: 97,000
    unit: kilometres
    mode: estimate
    category: The human body
    difficulty: hard
    note: End to end, they would go more than twice round the Earth.
    source: OpenStax Anatomy and Physiology
  - text: What percentage of an adult's weight is skin, by the usual textbook figure?
    answer: 16
    unit: per cent
    mode: estimate
    category: The human body
    difficulty: medium
    note: For someone of 70 kilograms, it is an 11-kilogram coat.
    source: OpenStax Anatomy and Physiology
  - text: In London from 1629 to 1710, how many boys were christened for every 1,000 girls?
    answer: 1,067
    unit: boys
    mode: estimate
    within: 200
    category: The human body
    difficulty: medium
    note: Boys were ahead in all 82 years, which John Arbuthnot took for proof of divine providence.
    source: Arbuthnot 1710 (HistData)
  - text: In the early 1800s, 5,738 Scottish militiamen had their chests measured. What was the average, in centimetres?
    answer: 101
    unit: centimetres
    mode: estimate
    category: The human body
    difficulty: easy
    note: The figures became a famous early example of the bell curve.
    source: Quetelet 1846 (ChestSizes)
  - text: How many millimetres round is the average adult's wrist?
    answer: 161
    unit: millimetres
    mode: estimate
    category: The human body
    difficulty: easy
    note: The ankles of the same 507 people were six centimetres bigger round.
    source: Heinz and others 2003 (bdims)
  - text: Healthy volunteers swallowed a capsule with a radio inside. How many hours did it typically take to come out again?
    answer: 28
    unit: hours
    mode: estimate
    category: The human body
    difficulty: easy
    note: It left the stomach after about three hours, and spent most of the trip in the colon.
    source: Rauch and others (smartpill)
  - text: How many kilocalories does an adult burn during eight hours of sleep?
    answer: 570
    unit: kilocalories
    mode: estimate
    category: The human body
    difficulty: medium
    note: A sleeper gives off more heat than a 60-watt bulb.
    source: OpenStax College Physics
