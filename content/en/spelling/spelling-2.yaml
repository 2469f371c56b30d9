title: "Spelling 2: ages 6 to 7"
description: Long vowels, and the first endings, in six weekly lessons of ten for dictation
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - answer: cake
    sentence: My birthday cake has seven candles.
    category: 1. Silent e
    difficulty: easy
    note: It has c at the start, and k before the e.
  - answer: game
    sentence: Hide and seek is a fun game.
    category: 1. Silent e
    difficulty: easy
  - answer: snake
    sentence: The snake hissed and slid away.
    category: 1. Silent e
    difficulty: easy
  - answer: bike
    sentence: I ride my bike to the park.
    category: 1. Silent e
    difficulty: easy
  - answer: smile
    sentence: A good joke makes me smile.
    category: 1. Silent e
    difficulty: easy
  - answer: five
    sentence: Four and one make five.
    category: 1. Silent e
    difficulty: easy
  - answer: home
    sentence: We go home after school.
    category: 1. Silent e
    difficulty: easy
  - answer: stone
    sentence: I threw a stone into the pond.
    category: 1. Silent e
    difficulty: easy
  - answer: rope
    sentence: We skip with a long rope.
    category: 1. Silent e
    difficulty: easy
  - answer: cube
    sentence: A cube has six square faces.
    category: 1. Silent e
    difficulty: easy
    note: Without the e it would be cub.
  - answer: train
    sentence: The train pulls into the station.
    category: 2. ai and ay
    difficulty: easy
    note: Use ai in the middle of a word.
  - answer: paint
    sentence: Dip your brush in the red paint.
    category: 2. ai and ay
    difficulty: easy
  - answer: snail
    sentence: A slow snail leaves a shiny trail.
    category: 2. ai and ay
    difficulty: easy
  - answer: brain
    sentence: You use your brain to think.
    category: 2. ai and ay
    difficulty: easy
  - answer: chain
    sentence: We made a long daisy chain.
    category: 2. ai and ay
    difficulty: easy
  - answer: day
    sentence: Saturday is the best day of the week.
    category: 2. ai and ay
    difficulty: easy
    note: Use ay at the end of a word.
  - answer: play
    sentence: Come and play with my toys.
    category: 2. ai and ay
    difficulty: easy
  - answer: stay
    sentence: Please stay here with me a bit longer.
    category: 2. ai and ay
    difficulty: easy
  - answer: spray
    sentence: Elephants spray water with their trunks.
    category: 2. ai and ay
    difficulty: easy
  - answer: away
    sentence: The bird flapped its wings and flew away.
    category: 2. ai and ay
    difficulty: easy
  - answer: boat
    sentence: We row our boat across the lake.
    category: 3. oa and ow
    difficulty: easy
    note: Use oa in the middle of a word.
  - answer: coach
    sentence: Our football coach teaches us to pass.
    category: 3. oa and ow
    difficulty: easy
  - answer: soap
    sentence: Wash your hands with soap and water.
    category: 3. oa and ow
    difficulty: easy
  - answer: goat
    sentence: The goat has horns and a beard.
    category: 3. oa and ow
    difficulty: easy
  - answer: toast
    sentence: I like butter on hot toast.
    category: 3. oa and ow
    difficulty: easy
  - answer: snow
    sentence: We went sledging in the deep snow.
    category: 3. oa and ow
    difficulty: easy
  - answer: grow
    sentence: Tiny seeds grow into tall flowers.
    category: 3. oa and ow
    difficulty: easy
  - answer: elbow
    sentence: Your arm bends at the elbow.
    category: 3. oa and ow
    difficulty: easy
  - answer: yellow
    sentence: Ripe bananas and lemons are yellow.
    category: 3. oa and ow
    difficulty: easy
    note: It has a double l.
  - answer: window
    sentence: Open the window to let in some air.
    category: 3. oa and ow
    difficulty: easy
  - answer: fright
    sentence: The loud bang gave me a funny fright.
    category: 4. igh and y
    difficulty: easy
    note: Three letters, igh, make one sound.
  - answer: bright
    sentence: The sun is very bright today.
    category: 4. igh and y
    difficulty: easy
  - answer: fight
    sentence: We had a pillow fight at bedtime.
    category: 4. igh and y
    difficulty: easy
  - answer: flight
    sentence: The plane took off on its first flight.
    category: 4. igh and y
    difficulty: easy
  - answer: midnight
    sentence: The clock strikes twelve at midnight.
    category: 4. igh and y
    difficulty: easy
    note: Join mid and night.
  - answer: sky
    sentence: Stars twinkle in the night sky.
    category: 4. igh and y
    difficulty: medium
    note: It has k, not c.
  - answer: fly
    sentence: Birds use their wings to fly.
    category: 4. igh and y
    difficulty: medium
  - answer: cry
    sentence: Babies cry when they are hungry.
    category: 4. igh and y
    difficulty: medium
  - answer: dry
    sentence: The towel will dry your wet hair.
    category: 4. igh and y
    difficulty: medium
  - answer: try
    sentence: I always try to do my best.
    category: 4. igh and y
    difficulty: medium
  - answer: cloud
    sentence: A fluffy white cloud floats by.
    category: 5. ou, oi and oy
    difficulty: easy
  - answer: shout
    sentence: We shout loudly when our team scores.
    category: 5. ou, oi and oy
    difficulty: easy
  - answer: round
    sentence: A ball is smooth and round.
    category: 5. ou, oi and oy
    difficulty: easy
  - answer: sound
    sentence: I can hear the sound of bells.
    category: 5. ou, oi and oy
    difficulty: easy
  - answer: ground
    sentence: Worms live under the ground.
    category: 5. ou, oi and oy
    difficulty: easy
  - answer: voice
    sentence: She sings with a lovely voice.
    category: 5. ou, oi and oy
    difficulty: medium
    note: Use oi in the middle of a word.
  - answer: point
    sentence: Use your finger to point at the picture.
    category: 5. ou, oi and oy
    difficulty: medium
  - answer: join
    sentence: Come and join in our game.
    category: 5. ou, oi and oy
    difficulty: medium
  - answer: toy
    sentence: My teddy is my best toy.
    category: 5. ou, oi and oy
    difficulty: medium
    note: Use oy at the end of a word.
  - answer: enjoy
    sentence: We enjoy having fun at the beach.
    category: 5. ou, oi and oy
    difficulty: medium
  - answer: patch
    sentence: The pirate has a patch over one eye.
    category: 6. tch and dge
    difficulty: easy
    note: Straight after a short vowel, use tch.
  - answer: match
    sentence: Our team won the football match.
    category: 6. tch and dge
    difficulty: easy
  - answer: fetch
    sentence: My dog runs to fetch the stick.
    category: 6. tch and dge
    difficulty: easy
  - answer: scratch
    sentence: Monkeys scratch when they have an itch.
    category: 6. tch and dge
    difficulty: easy
  - answer: kitchen
    sentence: Dad is cooking in the kitchen.
    category: 6. tch and dge
    difficulty: easy
    note: A t hides before the ch.
  - answer: badge
    sentence: I pinned a badge on my coat.
    category: 6. tch and dge
    difficulty: medium
    note: Straight after a short vowel, use dge.
  - answer: edge
    sentence: We paddled at the edge of the sea.
    category: 6. tch and dge
    difficulty: medium
  - answer: bridge
    sentence: The bridge goes over the river.
    category: 6. tch and dge
    difficulty: medium
  - answer: hedge
    sentence: Birds nest in our garden hedge.
    category: 6. tch and dge
    difficulty: medium
  - answer: fudge
    sentence: Gran makes sweet, creamy fudge.
    category: 6. tch and dge
    difficulty: medium
