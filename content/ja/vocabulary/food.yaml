title: "Japanese: food"
description: Food and the kitchen in Japanese
language: ja-Hrkt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled; readings model-written
questions:
  - text: 🍇 grapes
    answer: ぶどう
    difficulty: easy
  - text: 🍉 watermelon
    answer: スイカ
    difficulty: medium
  - text: 🍊 tangerine
    answer: みかん
    difficulty: medium
  - text: 🍋 lemon
    answer: レモン
    difficulty: easy
  - text: 🍌 banana
    answer: バナナ
    difficulty: easy
  - text: 🍍 pineapple
    answer: パイナップル
    difficulty: medium
  - text: 🍎 red apple
    answer: あかリンゴ
    accept: [赤リンゴ]
    note: 赤リンゴ
    difficulty: easy
  - text: 🍏 green apple
    answer: あおリンゴ
    accept: [青リンゴ]
    note: 青リンゴ
    difficulty: easy
  - text: 🍐 pear
    answer: ようナシ
    accept: [洋ナシ]
    note: 洋ナシ
    difficulty: easy
  - text: 🍑 peach
    answer: もも
    accept: [桃]
    note: 桃
    difficulty: medium
  - text: 🍒 cherries
    answer: さくらんぼ
    difficulty: medium
  - text: 🍓 strawberry
    answer: いちご
    difficulty: easy
  - text: 🫐 blueberries
    answer: ブルーベリー
    difficulty: hard
  - text: 🍅 tomato
    answer: トマト
    difficulty: easy
  - text: 🥥 coconut
    answer: ココナツ
    difficulty: hard
  - text: 🥔 potato
    answer: ジャガイモ
    difficulty: easy
  - text: 🥕 carrot
    answer: ニンジン
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: とうもろこし
    difficulty: hard
  - text: 🌶️ chilli
    answer: とうがらし
    accept: [唐辛子]
    note: 唐辛子
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: ピーマン
    difficulty: medium
  - text: 🥒 cucumber
    answer: キュウリ
    difficulty: medium
  - text: 🥦 broccoli
    answer: ブロッコリー
    difficulty: hard
  - text: 🧄 garlic
    answer: ニンニク
    difficulty: medium
  - text: 🧅 onion
    answer: たまねぎ
    accept: [玉ねぎ]
    note: 玉ねぎ
    difficulty: easy
  - text: 🌰 chestnut
    answer: くり
    accept: [栗]
    note: 栗
    difficulty: hard
  - text: 🍞 bread
    answer: パン
    difficulty: easy
  - text: 🥞 pancakes
    answer: パンケーキ
    difficulty: medium
  - text: 🧇 waffle
    answer: ワッフル
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: フライドポテト
    difficulty: medium
  - text: 🥗 salad
    answer: サラダ
    difficulty: easy
  - text: 🧂 salt
    answer: しお
    accept: [塩]
    note: 塩
    difficulty: easy
  - text: 🦀 crab
    answer: カニ
    difficulty: hard
  - text: 🦞 lobster
    answer: ロブスター
    difficulty: hard
  - text: 🦐 prawn
    answer: エビ
    difficulty: hard
  - text: 🦪 oyster
    answer: カキ
    difficulty: hard
  - text: 🍨 ice cream
    answer: アイスクリーム
    difficulty: easy
  - text: 🍪 biscuit
    answer: クッキー
    difficulty: medium
  - text: 🎂 birthday cake
    answer: バースデーケーキ
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: チョコレート
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: あめ
    accept: [飴]
    note: 飴
    difficulty: medium
  - text: 🍼 baby bottle
    answer: ほにゅうびん
    accept: [哺乳瓶]
    note: 哺乳瓶
    difficulty: hard
  - text: 🥛 glass of milk
    answer: ぎゅうにゅう
    accept: [牛乳]
    note: 牛乳
    difficulty: easy
  - text: 🫖 teapot
    answer: ティーポット
    difficulty: hard
  - text: 🧊 ice cube
    answer: こおり
    accept: [氷]
    note: 氷
    difficulty: hard
  - text: 🥢 chopsticks
    answer: はし
    accept: [箸]
    note: 箸
    difficulty: hard
  - text: 🥄 spoon
    answer: スプーン
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: ほうちょう
    accept: [包丁]
    note: 包丁
    difficulty: medium
  - text: 🫘 beans
    answer: まめ
    accept: [豆]
    note: 豆
    difficulty: medium
  - text: 🫙 jar
    answer: びん
    accept: [瓶]
    note: 瓶
    difficulty: hard
  - text: 🫒 olive
    answer: オリーブ
    difficulty: medium
  - text: 🥑 avocado
    answer: アボカド
    difficulty: hard
  - text: 🍆 aubergine
    answer: ナス
    difficulty: hard
  - text: 🥜 peanuts
    answer: ピーナッツ
    difficulty: hard
  - text: 🥓 bacon
    answer: ベーコン
    difficulty: medium
  - text: 🍔 hamburger
    answer: ハンバーガー
    difficulty: easy
  - text: 🌭 hot dog
    answer: ホットドッグ
    difficulty: medium
  - text: 🍿 popcorn
    answer: ポップコーン
    difficulty: medium
  - text: 🧈 butter
    answer: バター
    difficulty: easy
  - text: 🍝 spaghetti
    answer: スパゲッティ
    difficulty: medium
  - text: 🦑 squid
    answer: イカ
    difficulty: hard
  - text: 🍭 lollipop
    answer: ぺろぺろキャンディ
    difficulty: hard
  - text: 🥚 egg
    answer: たまご
    accept: [卵]
    note: 卵
    difficulty: easy
  - text: 🍈 melon
    answer: メロン
    difficulty: medium
  - text: 🧀 cheese
    answer: チーズ
    difficulty: easy
  - text: 🥪 sandwich
    answer: サンドイッチ
    difficulty: easy
