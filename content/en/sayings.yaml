title: Sayings
description: Work out the proverb or idiom from its meaning
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Something very easy to do, put in teatime terms
    answer: a piece of cake
    difficulty: easy
  - text: Get strangers to relax and start talking
    answer: break the ice
    difficulty: easy
  - text: Feeling a little unwell
    answer: under the weather
    difficulty: easy
  - text: Very rarely indeed
    answer: once in a blue moon
    difficulty: easy
  - text: Pouring down outside
    answer: raining cats and dogs
    difficulty: easy
  - text: Arriving after time still beats not arriving at all
    answer: better late than never
    difficulty: easy
  - text: Give away a secret, as if tipping over a tin
    answer: spill the beans
    difficulty: easy
  - text: Wait a moment, as you might tell a hasty coach driver
    answer: hold your horses
    difficulty: easy
  - text: Sky-high with delight
    answer: over the moon
    difficulty: easy
  - text: Whoever turns up first gets the reward
    answer: the early bird catches the worm
    difficulty: easy
  - text: What you do matters, and what you say matters less
    answer: actions speak louder than words
    difficulty: easy
  - text: Simple to suggest but hard to carry out
    answer: easier said than done
    difficulty: easy
  - text: The hours rush by, especially when you are having fun
    answer: time flies
    difficulty: easy
  - text: A problem is easier with a partner to help you think
    answer: two heads are better than one
    difficulty: easy
  - text: Check the risks first, then jump in
    answer: look before you leap
    difficulty: easy
  - text: Take care now and avoid regret later
    answer: better safe than sorry
    difficulty: easy
  - text: Some good can be found in any setback
    answer: every cloud has a silver lining
    difficulty: easy
  - text: Outward looks are a poor guide to what is inside
    answer: don't judge a book by its cover
    difficulty: easy
  - text: Telling the truth is always the wisest plan
    answer: honesty is the best policy
    difficulty: easy
  - text: Be hugely expensive
    answer: cost an arm and a leg
    difficulty: easy
  - text: Never, to put it in farmyard terms
    answer: when pigs fly
    difficulty: easy
  - text: Last-minute nerves that make you want to back out
    answer: cold feet
    difficulty: easy
  - text: Someone who lazes in front of the television all day
    answer: couch potato
    difficulty: easy
  - text: Listening with full attention
    answer: all ears
    difficulty: easy
  - text: In trouble, and feeling scalded
    answer: in hot water
    difficulty: easy
  - text: Someone ill at ease in unfamiliar surroundings
    answer: a fish out of water
    difficulty: easy
  - text: Hoping for luck, with a hand gesture to match
    answer: fingers crossed
    difficulty: easy
  - text: Get it exactly right, as a carpenter might
    answer: hit the nail on the head
    difficulty: easy
  - text: The small extra burden that finally ends your patience
    answer: the last straw
    difficulty: easy
  - text: Cash is limited and has to be earned
    answer: money doesn't grow on trees
    difficulty: easy
  - text: Nowhere is as good as where you live
    answer: there's no place like home
    difficulty: easy
  - text: Said when two people have the same clever idea
    answer: great minds think alike
    difficulty: easy
  - text: What is gained without effort is lost just as lightly
    answer: easy come, easy go
    difficulty: easy
  - text: A pair who are almost identical
    answer: two peas in a pod
    difficulty: easy
  - text: Someone who likes staying up late
    answer: night owl
    difficulty: easy
  - text: Agree fully with someone
    answer: see eye to eye
    difficulty: easy
  - text: Something almost impossible to find
    answer: a needle in a haystack
    difficulty: easy
  - text: A fluttery feeling of nerves
    answer: butterflies in your stomach
    difficulty: easy
  - text: Patient effort succeeds, as the tortoise showed the hare
    answer: slow and steady wins the race
    difficulty: easy
  - text: Seeming bad luck that turns out to be good
    answer: a blessing in disguise
    difficulty: medium
  - text: Following a mistaken lead, like a confused hound
    answer: barking up the wrong tree
    difficulty: medium
  - text: The next move is up to you
    answer: the ball is in your court
    difficulty: medium
  - text: The plan has failed, so a new design is needed
    answer: back to the drawing board
    difficulty: medium
  - text: The huge, obvious problem that nobody mentions
    answer: the elephant in the room
    difficulty: medium
  - text: The small visible part of a much bigger problem
    answer: the tip of the iceberg
    difficulty: medium
  - text: Work or study into the small hours
    answer: burn the midnight oil
    difficulty: medium
  - text: A prompt repair prevents a much bigger job
    answer: a stitch in time saves nine
    difficulty: medium
  - text: A job goes badly when everyone tries to run it
    answer: too many cooks spoil the broth
    difficulty: medium
  - text: A task is easy when lots of people pitch in
    answer: many hands make light work
    difficulty: medium
  - text: Similar people seek each other's company
    answer: birds of a feather flock together
    difficulty: medium
  - text: Things seem to take for ever when you stand and wait
    answer: a watched pot never boils
    difficulty: medium
  - text: Avoid stirring up old trouble
    answer: let sleeping dogs lie
    difficulty: medium
  - text: Other people's lives seem better from your side of the fence
    answer: the grass is always greener
    difficulty: medium
  - text: Great achievements take a long time
    answer: Rome wasn't built in a day
    difficulty: medium
  - text: People's basic nature stays the same
    answer: a leopard can't change its spots
    difficulty: medium
  - text: It is pointless to fret about a mishap that is past
    answer: don't cry over spilt milk
    accept:
      - don't cry over spilled milk
    difficulty: medium
  - text: Seize your chance at once, as a blacksmith would
    answer: strike while the iron is hot
    difficulty: medium
  - text: Use good conditions before they pass, as a farmer would
    answer: make hay while the sun shines
    difficulty: medium
  - text: Troubles tend to arrive all at once
    answer: it never rains but it pours
    difficulty: medium
  - text: With no warning, as if from a clear sky
    answer: out of the blue
    difficulty: medium
  - text: Refuse to take either side
    answer: sit on the fence
    difficulty: medium
  - text: Make more effort than anyone expects
    answer: go the extra mile
    difficulty: medium
  - text: Skimp on a job to save time or money
    answer: cut corners
    difficulty: medium
  - text: Accept the consequences of what you have done
    answer: face the music
    difficulty: medium
  - text: Find out how a job is done, like a new sailor
    answer: learn the ropes
    difficulty: medium
  - text: Sharing a difficulty with everyone else
    answer: in the same boat
    difficulty: medium
  - text: A long and hopeless pursuit
    answer: a wild goose chase
    difficulty: medium
  - text: Make a fresh start and behave better
    answer: turn over a new leaf
    difficulty: medium
  - text: Blunder by saying something tactless
    answer: put your foot in it
    difficulty: medium
  - text: Spot a meaning that is hinted at but not stated
    answer: read between the lines
    difficulty: medium
  - text: The benefits of two different things at once
    answer: the best of both worlds
    difficulty: medium
  - text: A false show of sorrow
    answer: crocodile tears
    difficulty: medium
  - text: Have everything neatly organised before you begin
    answer: get your ducks in a row
    difficulty: medium
  - text: In a risky position that could give way at any moment
    answer: on thin ice
    difficulty: medium
  - text: Someone very clumsy where delicacy is needed
    answer: a bull in a china shop
    difficulty: medium
  - text: The person I cherish above all others
    answer: the apple of my eye
    difficulty: medium
  - text: Rescued at the last moment, as when a lesson ends
    answer: saved by the bell
    difficulty: medium
  - text: Avoid relying on success that has yet to hatch
    answer: don't count your chickens
    difficulty: medium
  - text: Someone always on the move collects few ties
    answer: a rolling stone gathers no moss
    difficulty: hard
  - text: A pressing need gives birth to new ideas
    answer: necessity is the mother of invention
    difficulty: hard
  - text: A quiet manner can hide profound thoughts
    answer: still waters run deep
    difficulty: hard
  - text: A shiny appearance is no proof of value
    answer: all that glitters is not gold
    difficulty: hard
  - text: Being apart strengthens affection
    answer: absence makes the heart grow fonder
    difficulty: hard
  - text: A single good sign does not prove a trend
    answer: one swallow doesn't make a summer
    difficulty: hard
  - text: Those who know least talk loudest
    answer: empty vessels make the most noise
    difficulty: hard
  - text: Rushing only slows you down
    answer: more haste, less speed
    difficulty: hard
  - text: A bad experience makes you wary next time
    answer: once bitten, twice shy
    difficulty: hard
  - text: A clue that leads you away from the truth
    answer: a red herring
    difficulty: hard
  - text: A grand possession that is costly and useless
    answer: a white elephant
    difficulty: hard
  - text: Stop trying because of past success
    answer: rest on your laurels
    difficulty: hard
  - text: Issue a challenge, as a knight would
    answer: throw down the gauntlet
    difficulty: hard
  - text: A small flaw that spoils something good
    answer: a fly in the ointment
    difficulty: hard
  - text: Grab the attention that another person was due
    answer: steal someone's thunder
    difficulty: hard
  - text: Do things in the wrong order
    answer: put the cart before the horse
    difficulty: hard
  - text: A brief success that is never repeated
    answer: a flash in the pan
    difficulty: hard
  - text: An offer of this or nothing, named after a stable keeper
    answer: Hobson's choice
    difficulty: hard
  - text: A great fuss about something trivial
    answer: a storm in a teacup
    difficulty: hard
