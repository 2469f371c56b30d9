title: "Japanese: things"
description: Objects, clothes and transport in Japanese
language: ja-Hrkt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled; readings model-written
questions:
  - text: 🏠 house
    answer: いえ
    accept: [家]
    note: 家
    difficulty: easy
  - text: 🏫 school
    answer: がっこう
    accept: [学校]
    note: 学校
    difficulty: easy
  - text: 🏰 castle
    answer: しろ
    accept: [城]
    note: 城
    difficulty: medium
  - text: ⛪ church
    answer: きょうかい
    accept: [教会]
    note: 教会
    difficulty: easy
  - text: ⛺ tent
    answer: テント
    difficulty: medium
  - text: 🏭 factory
    answer: こうじょう
    accept: [工場]
    note: 工場
    difficulty: medium
  - text: ⛲ fountain
    answer: ふんすい
    accept: [噴水]
    note: 噴水
    difficulty: hard
  - text: 🚆 train
    answer: でんしゃ
    accept: [電車]
    note: 電車
    difficulty: easy
  - text: 🚑 ambulance
    answer: きゅうきゅうしゃ
    accept: [救急車]
    note: 救急車
    difficulty: medium
  - text: 🚒 fire engine
    answer: しょうぼうしゃ
    accept: [消防車]
    note: 消防車
    difficulty: hard
  - text: 🚓 police car
    answer: パトカー
    difficulty: hard
  - text: 🚗 car
    answer: くるま
    accept: [車]
    note: 車
    difficulty: easy
  - text: 🚜 tractor
    answer: トラクター
    difficulty: hard
  - text: 🏍️ motorbike
    answer: オートバイ
    difficulty: medium
  - text: 🚲 bicycle
    answer: じてんしゃ
    accept: [自転車]
    note: 自転車
    difficulty: easy
  - text: 🛴 kick scooter
    answer: キックボード
    difficulty: hard
  - text: 🚊 tram
    answer: ろめんでんしゃ
    accept: [路面電車]
    note: 路面電車
    difficulty: medium
  - text: ⚓ anchor
    answer: いかり
    accept: [錨]
    note: 錨
    difficulty: hard
  - text: ⛵ sailing boat
    answer: ヨット
    difficulty: hard
  - text: 🚢 ship
    answer: ふね
    accept: [船]
    note: 船
    difficulty: easy
  - text: ✈️ aeroplane
    answer: ひこうき
    accept: [飛行機]
    note: 飛行機
    difficulty: easy
  - text: 🪂 parachute
    answer: パラシュート
    difficulty: hard
  - text: 🚁 helicopter
    answer: ヘリコプター
    difficulty: hard
  - text: 🚀 rocket
    answer: ロケット
    difficulty: hard
  - text: ⌛ hourglass
    answer: すなどけい
    accept: [砂時計]
    note: 砂時計
    difficulty: hard
  - text: ⌚ watch
    answer: うでどけい
    accept: [腕時計]
    note: 腕時計
    difficulty: medium
  - text: ⏰ alarm clock
    answer: めざましどけい
    accept: [目覚まし時計]
    note: 目覚まし時計
    difficulty: medium
  - text: ☂️ umbrella
    answer: かさ
    accept: [傘]
    note: 傘
    difficulty: medium
  - text: 🎈 balloon
    answer: ふうせん
    accept: [風船]
    note: 風船
    difficulty: medium
  - text: 🎁 present (gift)
    answer: プレゼント
    difficulty: easy
  - text: 🪁 kite
    answer: たこ
    accept: [凧]
    note: 凧
    difficulty: hard
  - text: 👓 glasses
    answer: メガネ
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: サングラス
    difficulty: medium
  - text: 🧣 scarf
    answer: マフラー
    difficulty: medium
  - text: 🧤 gloves
    answer: てぶくろ
    accept: [手袋]
    note: 手袋
    difficulty: medium
  - text: 🧥 coat
    answer: コート
    difficulty: easy
  - text: 🧦 socks
    answer: くつした
    accept: [靴下]
    note: 靴下
    difficulty: easy
  - text: 👗 dress
    answer: ワンピース
    difficulty: easy
  - text: 👜 handbag
    answer: ハンドバッグ
    difficulty: medium
  - text: 👑 crown
    answer: おうかん
    accept: [王冠]
    note: 王冠
    difficulty: medium
  - text: 💄 lipstick
    answer: くちべに
    accept: [口紅]
    note: 口紅
    difficulty: hard
  - text: 🔔 bell
    answer: ベル
    difficulty: medium
  - text: 🎸 guitar
    answer: ギター
    difficulty: easy
  - text: 🎺 trumpet
    answer: トランペット
    difficulty: hard
  - text: 🎻 violin
    answer: バイオリン
    difficulty: medium
  - text: 🥁 drum
    answer: たいこ
    accept: [太鼓]
    note: 太鼓
    difficulty: hard
  - text: ⌨️ keyboard
    answer: キーボード
    difficulty: medium
  - text: 🖨️ printer
    answer: プリンター
    difficulty: medium
  - text: 📷 camera
    answer: カメラ
    difficulty: easy
  - text: 🕯️ candle
    answer: ろうそく
    difficulty: medium
  - text: 💡 light bulb
    answer: でんきゅう
    accept: [電球]
    note: 電球
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: かいちゅうでんとう
    accept: [懐中電灯]
    note: 懐中電灯
    difficulty: hard
  - text: 📰 newspaper
    answer: しんぶん
    accept: [新聞]
    note: 新聞
    difficulty: easy
  - text: ✉️ envelope
    answer: ふうとう
    accept: [封筒]
    note: 封筒
    difficulty: hard
  - text: ✏️ pencil
    answer: えんぴつ
    accept: [鉛筆]
    note: 鉛筆
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: えふで
    accept: [絵筆]
    note: 絵筆
    difficulty: hard
  - text: 📎 paperclip
    answer: クリップ
    difficulty: hard
  - text: 📏 ruler
    answer: じょうぎ
    accept: [定規]
    note: 定規
    difficulty: hard
  - text: ✂️ scissors
    answer: はさみ
    difficulty: medium
  - text: 🔑 key
    answer: かぎ
    accept: [鍵]
    note: 鍵
    difficulty: easy
  - text: 🪛 screwdriver
    answer: ドライバー
    difficulty: hard
  - text: 🪜 ladder
    answer: はしご
    difficulty: hard
  - text: 🚪 door
    answer: ドア
    difficulty: easy
  - text: 🪞 mirror
    answer: かがみ
    accept: [鏡]
    note: 鏡
    difficulty: medium
  - text: 🪟 window
    answer: まど
    accept: [窓]
    note: 窓
    difficulty: easy
  - text: 🛏️ bed
    answer: ベッド
    difficulty: easy
  - text: 🪑 chair
    answer: いす
    accept: [椅子]
    note: 椅子
    difficulty: easy
  - text: 🚿 shower
    answer: シャワー
    difficulty: easy
  - text: 🛁 bathtub
    answer: バスタブ
    difficulty: hard
  - text: 🧹 broom
    answer: ほうき
    difficulty: hard
  - text: 🧺 basket
    answer: かご
    difficulty: medium
  - text: 🪣 bucket
    answer: バケツ
    difficulty: hard
  - text: 🧼 soap
    answer: せっけん
    accept: [石けん]
    note: 石けん
    difficulty: easy
  - text: 🪥 toothbrush
    answer: はブラシ
    accept: [歯ブラシ]
    note: 歯ブラシ
    difficulty: medium
  - text: 🧽 sponge
    answer: スポンジ
    difficulty: hard
  - text: 🪙 coin
    answer: コイン
    difficulty: medium
  - text: 🧭 compass
    answer: コンパス
    difficulty: hard
  - text: 🚌 bus
    answer: バス
    difficulty: easy
  - text: 🛞 wheel
    answer: しゃりん
    accept: [車輪]
    note: 車輪
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: ネクタイ
    difficulty: medium
  - text: 👕 T-shirt
    answer: ティーシャツ
    accept: [Tシャツ]
    note: Tシャツ
    difficulty: easy
  - text: 👖 jeans
    answer: ジーンズ
    difficulty: medium
  - text: 💍 ring
    answer: ゆびわ
    accept: [指輪]
    note: 指輪
    difficulty: easy
  - text: 🔨 hammer
    answer: ハンマー
    difficulty: medium
  - text: 🧲 magnet
    answer: マグネット
    difficulty: hard
  - text: 🚚 lorry
    answer: トラック
    difficulty: easy
  - text: 🎒 rucksack
    answer: リュックサック
    difficulty: medium
