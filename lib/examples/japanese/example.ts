import iconv from 'iconv-lite';
import type { ExampleCorpus, ExampleFile } from '../example.ts';
import { each } from '../markup.ts';
import { inns, REGIONS, type Inn } from './inns.ts';

const STYLE = `body{margin:0;background:#f7f3ea;color:#2d2622;font:16px/1.9 "Hiragino Mincho ProN","Yu Mincho",serif}
a{color:#8c3324}#header{padding:20px 6%;background:#27364d;color:#f7f3ea}#header a{margin-right:18px;color:inherit;text-decoration:none}
.site-name{font-size:26px;letter-spacing:.25em}#contents{max-width:720px;margin:28px auto;padding:24px 5%;background:#fff;border-top:4px solid #8c3324}
h1{margin:0;font-size:30px;letter-spacing:.1em}h2{padding-left:10px;border-left:4px solid #27364d;font-size:18px}.yuge{float:right;width:84px}
.ryokin b{color:#8c3324;font-size:24px}table{width:100%;border-collapse:collapse}th,td{padding:6px 12px;border:1px solid #ddd5c4;text-align:left}
th{background:#f7f3ea;font-weight:normal}#footer{padding:20px;color:#6c635a;font-size:13px;text-align:center}`;

const STEAM =
  '<svg class="yuge" viewBox="0 0 60 60" fill="none" stroke="#8c3324" stroke-width="3" stroke-linecap="round"><path d="M14 33c-16 22 48 22 32 0M21 38c8-10-8-14 0-26M30 40c8-12-8-18 0-32M39 38c8-10-8-14 0-26"/></svg>';

const regionPath = (region: string) => `area/${REGIONS.indexOf(region) + 1}.html`;

function guidePage(name: string, title: string, contents: string): ExampleFile {
  const text = `<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01//EN">
<html lang="ja">
<head>
<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS">
<title>${title}｜湯めぐり手帖</title>
<link rel="canonical" href="https://yumeguri.example/${name}">
<style type="text/css">${STYLE}</style>
</head>
<body>
<div id="header"><div class="site-name">湯めぐり手帖</div>
${each(REGIONS, (region) => `<a href="../${regionPath(region)}">${region}の宿</a>`)}</div>
<div id="contents">${STEAM}
${contents}
</div>
<div id="footer">料金は一泊二食付き、お一人様の目安です。<br>掲載している宿と地名は、すべて架空のものです。</div>
</body>
</html>
`;
  return { name, content: iconv.encode(text, 'shift_jis') };
}

function innPage({ path, name, region, price, paragraphs, facts }: Inn): ExampleFile {
  const contents = `<div class="area"><a href="../${regionPath(region)}">${region}</a></div>
<h1>${name}</h1>
<p class="ryokin">宿泊料金 <b>${price}</b></p>
<div class="honbun">${each(paragraphs, (paragraph) => `<p>${paragraph}</p>`)}</div>
<h2>基本情報</h2>
<table>
${each(facts, ([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)}
</table>`;
  return guidePage(path, name, contents);
}

function regionPage(region: string, all: Inn[]): ExampleFile {
  const rows = each(
    all.filter((inn) => inn.region === region),
    ({ path, name, spring, price }) =>
      `<tr><td><a href="../${path}">${name}</a></td><td>${spring}</td><td>${price}</td></tr>`,
  );
  const contents = `<h1>${region}の温泉宿</h1>
<p>編集部がおすすめする宿の一覧です。</p>
<table class="ichiran">
<tr><th>宿名</th><th>泉質</th><th>宿泊料金</th></tr>
${rows}
</table>`;
  return guidePage(regionPath(region), `${region}の温泉宿`, contents);
}

const example: ExampleCorpus = {
  title: 'A Japanese travel guide',
  description: '50 hot spring inns and 5 regional lists, saved in Shift_JIS.',
  files() {
    const all = inns();
    return [...all.map(innPage), ...REGIONS.map((region) => regionPage(region, all))];
  },
};

export default example;
