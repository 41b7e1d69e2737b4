/** The pages of a small made-up shop, by file name. */
export function shopPages(count: number, folder = ''): Record<string, string> {
  const page = (number: number) => `<!doctype html><html><head><title>Lamp ${number}</title></head><body>
<nav><a href="/">The Lamp House</a> <a href="/cart">Your basket</a> <a href="/help">Delivery and returns</a></nav>
<h1>Lamp ${number}</h1><p class="price">£${number * 7}</p><p>Brass &amp; glass, model ${number * 131}.</p>
<footer>The Lamp House, 1 Wick Lane. All rights reserved.</footer></body></html>`;
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${folder}lamp-${index + 1}.html`, page(index + 1)]),
  );
}
