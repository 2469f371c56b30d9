title: "Japanese: nature"
description: Animals, plants and weather in Japanese
language: ja-Hrkt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled; readings model-written
questions:
  - text: 🐒 monkey
    answer: さる
    accept: [猿]
    note: 猿
    difficulty: easy
  - text: 🐕 dog
    answer: いぬ
    accept: [犬]
    note: 犬
    difficulty: easy
  - text: 🦊 fox
    answer: キツネ
    difficulty: easy
  - text: 🦝 raccoon
    answer: アライグマ
    difficulty: hard
  - text: 🐈 cat
    answer: ねこ
    accept: [猫]
    note: 猫
    difficulty: easy
  - text: 🦁 lion
    answer: ライオン
    difficulty: easy
  - text: 🐎 horse
    answer: うま
    accept: [馬]
    note: 馬
    difficulty: easy
  - text: 🦌 deer
    answer: しか
    accept: [鹿]
    note: 鹿
    difficulty: medium
  - text: 🐄 cow
    answer: うし
    accept: [牛]
    note: 牛
    difficulty: easy
  - text: 🐗 wild boar
    answer: イノシシ
    difficulty: hard
  - text: 🐑 sheep
    answer: ひつじ
    accept: [羊]
    note: 羊
    difficulty: easy
  - text: 🐐 goat
    answer: ヤギ
    difficulty: medium
  - text: 🐪 camel
    answer: ラクダ
    difficulty: medium
  - text: 🐘 elephant
    answer: ゾウ
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: サイ
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: カバ
    difficulty: hard
  - text: 🐁 mouse
    answer: ネズミ
    difficulty: easy
  - text: 🦫 beaver
    answer: ビーバー
    difficulty: hard
  - text: 🦔 hedgehog
    answer: ハリネズミ
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: コウモリ
    difficulty: hard
  - text: 🐻 bear
    answer: クマ
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: シロクマ
    difficulty: medium
  - text: 🦥 sloth
    answer: ナマケモノ
    difficulty: hard
  - text: 🦘 kangaroo
    answer: カンガルー
    difficulty: hard
  - text: 🦡 badger
    answer: アナグマ
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: しちめんちょう
    accept: [七面鳥]
    note: 七面鳥
    difficulty: hard
  - text: 🐓 cockerel
    answer: おんどり
    difficulty: medium
  - text: 🐦 bird
    answer: とり
    accept: [鳥]
    note: 鳥
    difficulty: easy
  - text: 🐧 penguin
    answer: ペンギン
    difficulty: medium
  - text: 🦅 eagle
    answer: ワシ
    difficulty: medium
  - text: 🦆 duck
    answer: カモ
    difficulty: easy
  - text: 🦢 swan
    answer: はくちょう
    accept: [白鳥]
    note: 白鳥
    difficulty: hard
  - text: 🦉 owl
    answer: フクロウ
    difficulty: medium
  - text: 🪶 feather
    answer: はね
    accept: [羽]
    note: 羽
    difficulty: medium
  - text: 🦚 peacock
    answer: クジャク
    difficulty: hard
  - text: 🦜 parrot
    answer: オウム
    difficulty: medium
  - text: 🐸 frog
    answer: カエル
    difficulty: easy
  - text: 🐊 crocodile
    answer: ワニ
    difficulty: medium
  - text: 🐢 turtle
    answer: カメ
    difficulty: medium
  - text: 🦎 lizard
    answer: トカゲ
    difficulty: hard
  - text: 🐍 snake
    answer: ヘビ
    difficulty: easy
  - text: 🐋 whale
    answer: クジラ
    difficulty: medium
  - text: 🐬 dolphin
    answer: イルカ
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: アザラシ
    difficulty: hard
  - text: 🐟 fish
    answer: さかな
    accept: [魚]
    note: 魚
    difficulty: easy
  - text: 🦈 shark
    answer: サメ
    difficulty: medium
  - text: 🐙 octopus
    answer: タコ
    difficulty: hard
  - text: 🦋 butterfly
    answer: チョウ
    difficulty: medium
  - text: 🐜 ant
    answer: アリ
    difficulty: medium
  - text: 🐝 bee
    answer: ハチ
    difficulty: easy
  - text: 🪲 beetle
    answer: カブトムシ
    difficulty: hard
  - text: 🐞 ladybird
    answer: テントウムシ
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: コオロギ
    difficulty: hard
  - text: 🪳 cockroach
    answer: ゴキブリ
    difficulty: hard
  - text: 🕷️ spider
    answer: クモ
    difficulty: easy
  - text: 🕸️ cobweb
    answer: クモのす
    accept: [クモの巣]
    note: クモの巣
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: ハエ
    difficulty: medium
  - text: 🪱 worm
    answer: ミミズ
    difficulty: hard
  - text: 🌻 sunflower
    answer: ヒマワリ
    difficulty: hard
  - text: 🌷 tulip
    answer: チューリップ
    difficulty: hard
  - text: 🌴 palm tree
    answer: ヤシのき
    accept: [ヤシの木]
    note: ヤシの木
    difficulty: medium
  - text: ☀️ sun
    answer: たいよう
    accept: [太陽]
    note: 太陽
    difficulty: easy
  - text: 🌕 full moon
    answer: まんげつ
    accept: [満月]
    note: 満月
    difficulty: medium
  - text: ☁️ cloud
    answer: くも
    accept: [雲]
    note: 雲
    difficulty: easy
  - text: 🌫️ fog
    answer: きり
    accept: [霧]
    note: 霧
    difficulty: medium
  - text: 🌈 rainbow
    answer: にじ
    accept: [虹]
    note: 虹
    difficulty: medium
  - text: ❄️ snowflake
    answer: ゆきのけっしょう
    accept: [雪の結晶]
    note: 雪の結晶
    difficulty: hard
  - text: 🔥 fire
    answer: ひ
    accept: [火]
    note: 火
    difficulty: easy
  - text: 💧 drop
    answer: すいてき
    accept: [水滴]
    note: 水滴
    difficulty: medium
  - text: 🌋 volcano
    answer: かざん
    accept: [火山]
    note: 火山
    difficulty: medium
  - text: ⛰️ mountain
    answer: やま
    accept: [山]
    note: 山
    difficulty: easy
  - text: 🏜️ desert
    answer: さばく
    accept: [砂漠]
    note: 砂漠
    difficulty: medium
  - text: 🪨 rock
    answer: いわ
    accept: [岩]
    note: 岩
    difficulty: easy
  - text: 🪵 wood
    answer: もくざい
    accept: [木材]
    note: 木材
    difficulty: easy
  - text: 🐺 wolf
    answer: オオカミ
    difficulty: easy
  - text: 🐅 tiger
    answer: トラ
    difficulty: easy
  - text: 🦓 zebra
    answer: シマウマ
    difficulty: hard
  - text: 🐖 pig
    answer: ぶた
    accept: [豚]
    note: 豚
    difficulty: easy
  - text: 🦒 giraffe
    answer: キリン
    difficulty: medium
  - text: 🐿️ squirrel
    answer: リス
    difficulty: medium
  - text: 🦦 otter
    answer: カワウソ
    difficulty: hard
  - text: 🦩 flamingo
    answer: フラミンゴ
    difficulty: hard
  - text: 🐌 snail
    answer: かたつむり
    difficulty: hard
  - text: 🌼 flower
    answer: はな
    accept: [花]
    note: 花
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: よつばのクローバー
    accept: [四つ葉のクローバー]
    note: 四つ葉のクローバー
    difficulty: hard
  - text: 🐇 rabbit
    answer: ウサギ
    difficulty: easy
  - text: 🍄 mushroom
    answer: キノコ
    difficulty: medium
  - text: ⭐ star
    answer: ほし
    accept: [星]
    note: 星
    difficulty: easy
  - text: ☃️ snowman
    answer: ゆきだるま
    accept: [雪だるま]
    note: 雪だるま
    difficulty: medium
