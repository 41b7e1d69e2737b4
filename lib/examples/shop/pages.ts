import { each, inRunsOf, slugOf } from '../markup.ts';
import { CATEGORIES, type Category, type Product } from './catalogue.ts';

const ORIGIN = 'https://fernhill.example';
const PRODUCTS_PER_LIST = 10;

const STYLE = `body{margin:0;font:16px/1.55 system-ui,sans-serif;color:#22291f;background:#fdfcf8}a{color:inherit}
.notice{margin:0;padding:7px;background:#26402c;color:#f1f5ea;font-size:13px;text-align:center}
.masthead{display:flex;flex-wrap:wrap;gap:8px 28px;align-items:baseline;padding:18px 5%;border-bottom:1px solid #e4e1d5}
.logo{font-size:21px;font-weight:800;letter-spacing:-.02em;text-decoration:none}.masthead nav a{margin-right:16px;text-decoration:none}
main{max-width:980px;margin:auto;padding:20px 5% 48px}.crumbs,.brand,.sku,.rating,.count{color:#66705f;font-size:14px}
.product{display:grid;grid-template-columns:repeat(auto-fit,minmax(250px,1fr));gap:36px}.picture{width:100%;border-radius:14px;background:#efede2}
h1{margin:0 0 4px;font-size:30px;line-height:1.2}h2{margin-top:32px;font-size:19px}.product p{margin:8px 0}
.price{font-weight:700}.product .price{font-size:26px}.was{color:#77786f}.badge{padding:2px 9px;border-radius:9px;background:#b3391f;color:#fff;font-size:13px}
button{margin-top:10px;padding:12px 28px;border:0;border-radius:8px;background:#26402c;color:#fff;font:inherit}
table{width:100%;border-collapse:collapse}th,td{padding:8px 0;border-bottom:1px solid #e4e1d5;text-align:left}th{width:35%;font-weight:500;color:#66705f}
.review{margin:12px 0;padding:2px 16px;border-left:3px solid #cfd8c2}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(160px,1fr));gap:24px;padding:0;list-style:none}.card h2{margin:6px 0 0;font-size:16px}.card p{margin:0}.card a{text-decoration:none}
.pager a{margin-right:12px}footer{padding:24px 5%;background:#efede2;font-size:14px}footer a{margin-right:16px}`;

function listPath({ name }: Category, number = 1): string {
  return `categories/${slugOf(name)}-${number}.html`;
}

function shopPage(name: string, title: string, main: string, head = '') {
  const content = `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} | Fernhill Outfitters</title>
<link rel="canonical" href="${ORIGIN}/${name}">
${head}<style>${STYLE}</style>
</head>
<body>
<p class="notice">Free delivery over £60, and free repairs for as long as you own it</p>
<header class="masthead"><a class="logo" href="/">▲ Fernhill Outfitters</a>
<nav>${each(CATEGORIES, (category) => `<a href="../${listPath(category)}">${category.name}</a>`)}</nav></header>
<main>
${main}
</main>
<footer><p><a href="/delivery">Delivery and returns</a> <a href="/repairs">Repair workshop</a> <a href="/contact">Contact us</a></p>
<p>Fernhill Outfitters is a made-up shop. Nothing here is for sale.</p></footer>
</body>
</html>
`;
  return { name, content };
}

function picture({ category, colour }: Product): string {
  return `<svg class="picture" viewBox="0 0 120 120" fill="${colour.value}" aria-hidden="true">${category.shape}</svg>`;
}

function prices({ price, formerPrice }: Product): string {
  const sale = formerPrice ? ` <del class="was">£${formerPrice}</del> <span class="badge">Sale</span>` : '';
  return `<p class="prices"><span class="price">£${price}</span>${sale}</p>`;
}

function structuredData({ name, sku, brand, price, stock }: Product): string {
  const availability = `https://schema.org/${stock ? 'InStock' : 'OutOfStock'}`;
  const offers = { '@type': 'Offer', price, priceCurrency: 'GBP', availability };
  const data = { '@context': 'https://schema.org', '@type': 'Product', name, sku, brand, offers };
  return `<script type="application/ld+json">${JSON.stringify(data)}</script>\n`;
}

export function productPage(product: Product) {
  const { name, category, stock, reviews } = product;
  const reviewList = each(
    reviews,
    ({ author, text }) => `<blockquote class="review"><p>${text}</p><cite>${author}</cite></blockquote>`,
  );
  const main = `<p class="crumbs"><a href="/">Home</a> › <a href="../${listPath(category)}">${category.name}</a></p>
<article>
<div class="product">${picture(product)}
<div>
<p class="brand">${product.brand}</p>
<h1>${name}</h1>
<p class="rating">★ <span class="score">${product.rating}</span> out of 5</p>
${prices(product)}
<p class="stock">${stock ? `${stock} in stock` : 'Out of stock'}</p>
<div class="description">${each(product.description, (paragraph) => `<p>${paragraph}</p>`)}</div>
<p class="sku">SKU: <span>${product.sku}</span></p>
<button type="button">Add to basket</button>
</div>
</div>
<h2>Specifications</h2>
<table class="specifications">
${each(product.specifications, ([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)}
</table>
</article>
${reviews.length ? `<section class="reviews"><h2>Customer reviews</h2>\n${reviewList}</section>` : ''}`;
  return shopPage(product.path, name, main, structuredData(product));
}

function card(product: Product): string {
  return `<li class="card">${picture(product)}<h2><a href="../${product.path}">${product.name}</a></h2>
<p class="brand">${product.brand}</p>${prices(product)}<p class="rating">★ <span class="score">${product.rating}</span></p></li>`;
}

export function listPages(category: Category, all: Product[]) {
  const products = all.filter((product) => product.category === category);
  const lists = inRunsOf(products, PRODUCTS_PER_LIST);
  const pager = each(lists, (_, index) => `<a href="../${listPath(category, index + 1)}">Page ${index + 1}</a>`);
  return lists.map((list, index) => {
    const main = `<h1>${category.name}</h1>
<p class="count">Page ${index + 1} of ${lists.length}</p>
<ul class="cards">
${each(list, card)}
</ul>
<nav class="pager">${pager}</nav>`;
    return shopPage(listPath(category, index + 1), `${category.name}, page ${index + 1}`, main);
  });
}
