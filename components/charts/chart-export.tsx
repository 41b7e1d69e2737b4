import { ImageDown } from 'lucide-react';
import type { RefObject } from 'react';
import { download, IconButton, Menu } from '../ui/index.ts';

const PNG_SCALE = 2;

const PAINT_PROPERTIES = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin paint-order opacity display font-family font-size font-weight text-anchor dominant-baseline`.split(
  /\s+/,
);

/** The chart as it looks now, needing no style sheet. */
function toSvg(chart: SVGSVGElement): Blob {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const originals = [chart, ...chart.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    element.removeAttribute('class');
    element.removeAttribute('style');
    for (const name of PAINT_PROPERTIES) element.setAttribute(name, style.getPropertyValue(name));
  });
  const { width, height } = chart.getBoundingClientRect();
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.style.background = getComputedStyle(chart.closest('.bg-surface') ?? document.body).backgroundColor;
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

async function toPng(chart: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await toSvg(chart).text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** `name` is the file's, without an extension. */
export function ChartExportMenu({ svg, name }: { svg: RefObject<SVGSVGElement | null>; name: string }) {
  const save = async (extension: string, render: (chart: SVGSVGElement) => Blob | Promise<Blob>) => {
    if (svg.current) download(await render(svg.current), `${name}.${extension}`);
  };
  return (
    <Menu
      trigger={<IconButton icon={ImageDown} label="Save the chart" size="sm" />}
      entries={[
        { label: 'Save as SVG', run: () => save('svg', toSvg) },
        { label: 'Save as PNG', run: () => save('png', toPng) },
      ]}
    />
  );
}
