title: "Japanese: countries"
description: Names of countries in Japanese
language: ja-Hrkt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled; readings model-written
questions:
  - text: 🇩🇪 Germany
    answer: ドイツ
    difficulty: easy
  - text: 🇫🇷 France
    answer: フランス
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: スペイン
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: イタリア
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: イギリス
    difficulty: easy
  - text: 🇺🇸 United States
    answer: アメリカがっしゅうこく
    accept: [アメリカ合衆国]
    note: アメリカ合衆国
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: アイルランド
    difficulty: medium
  - text: 🇳🇱 Netherlands
    answer: オランダ
    difficulty: easy
  - text: 🇧🇪 Belgium
    answer: ベルギー
    difficulty: medium
  - text: 🇨🇭 Switzerland
    answer: スイス
    difficulty: easy
  - text: 🇦🇹 Austria
    answer: オーストリア
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: スウェーデン
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: ノルウェー
    difficulty: medium
  - text: 🇩🇰 Denmark
    answer: デンマーク
    difficulty: medium
  - text: 🇫🇮 Finland
    answer: フィンランド
    difficulty: medium
  - text: 🇮🇸 Iceland
    answer: アイスランド
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: ポーランド
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: ハンガリー
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: ギリシャ
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: クロアチア
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: ルーマニア
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: チェコ
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: スロバキア
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: スロベニア
    difficulty: hard
  - text: 🇱🇹 Lithuania
    answer: リトアニア
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: ラトビア
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: エストニア
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: ルクセンブルク
    difficulty: hard
  - text: 🇧🇷 Brazil
    answer: ブラジル
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: メキシコ
    difficulty: easy
  - text: 🇨🇦 Canada
    answer: カナダ
    difficulty: easy
  - text: 🇮🇳 India
    answer: インド
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: フィリピン
    difficulty: hard
  - text: 🇰🇷 South Korea
    answer: かんこく
    accept: [韓国]
    note: 韓国
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: シンガポール
    difficulty: hard
  - text: 🇳🇿 New Zealand
    answer: ニュージーランド
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: オーストラリア
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: エジプト
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: みなみアフリカ
    accept: [南アフリカ]
    note: 南アフリカ
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: モロッコ
    difficulty: medium
  - text: 🇹🇳 Tunisia
    answer: チュニジア
    difficulty: hard
  - text: 🇩🇿 Algeria
    answer: アルジェリア
    difficulty: hard
  - text: 🇪🇹 Ethiopia
    answer: エチオピア
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: ケニア
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: カメルーン
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: ヨルダン
    difficulty: hard
  - text: 🇩🇴 Dominican Republic
    answer: ドミニカきょうわこく
    accept: [ドミニカ共和国]
    note: ドミニカ共和国
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: ジャマイカ
    difficulty: hard
  - text: 🇨🇴 Colombia
    answer: コロンビア
    difficulty: medium
  - text: 🇧🇴 Bolivia
    answer: ボリビア
    difficulty: hard
  - text: 🇧🇬 Bulgaria
    answer: ブルガリア
    difficulty: medium
  - text: 🇮🇩 Indonesia
    answer: インドネシア
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: にほん
    accept: [日本]
    note: 日本
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: タイ
    difficulty: medium
  - text: 🇵🇪 Peru
    answer: ペルー
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: サウジアラビア
    difficulty: hard
  - text: 🇪🇨 Ecuador
    answer: エクアドル
    difficulty: hard
