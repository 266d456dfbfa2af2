import type { Dictionary } from '../../core/index.js';

/** Numbers names from 1, in the order of `pictures.json`. */
function numbered(names: string): Dictionary {
  const entries = names
    .trim()
    .split(/\s+/)
    .map((name, index) => [index + 1, name]);
  return Object.fromEntries(entries) as Dictionary;
}

export const faceNames = {
  en: numbered(`
  Apple Panda Grapes Clover Fish Carrot Blossom Star Frog Gem
  Lantern Penguin Watermelon Umbrella Fox Whale Pig Rainbow Owl Cherries
  Turtle Moon Mushroom Anchor Doughnut Aubergine Note Pine Pizza Rocket
  Teapot Snail Crown Drop Avocado Tulip Hat Fire Boat Leaf
  Monkey Gift Elephant Pear Car Bell Dress Ladybird Palm Camera
  Burger Flamingo Strawberry Key Broccoli Dog Magnet Sun Snowflake Chestnut
  Balloon Duck Cheese Books Chilli Chick Tent Scissors Kiwi Lightning
  Robot Heart Lemon Plane Basketball Seedling Clock Cat Shield House
  Pawn Peach T-shirt Bow Trophy Glasses Palette Hammer Planet Pencil
  Ghost Target Battery Padlock Paws Paddle UFO Coffee Cog Boomerang
  Ring Rose Megaphone Pin
`),
  zh: numbered(`
  苹果 熊猫 葡萄 四叶草 热带鱼 胡萝卜 樱花 星星 青蛙 宝石
  灯笼 企鹅 西瓜 雨伞 狐狸 鲸鱼 小猪 彩虹 猫头鹰 樱桃
  乌龟 月亮 蘑菇 船锚 甜甜圈 茄子 音符 松树 比萨 火箭
  茶壶 蜗牛 王冠 水滴 牛油果 郁金香 礼帽 火焰 帆船 枫叶
  猴子 礼物 大象 梨 汽车 铃铛 连衣裙 瓢虫 椰子树 相机
  汉堡 火烈鸟 草莓 钥匙 西兰花 小狗 磁铁 太阳 雪花 栗子
  气球 鸭子 奶酪 书本 辣椒 小鸡 帐篷 剪刀 猕猴桃 闪电
  机器人 爱心 柠檬 飞机 篮球 幼苗 闹钟 小猫 盾牌 房子
  棋子 桃子 T恤 蝴蝶结 奖杯 眼镜 调色板 锤子 行星 铅笔
  幽灵 靶子 电池 锁 爪印 球拍 飞碟 咖啡 齿轮 回旋镖
  戒指 玫瑰 喇叭 图钉
`),
};
