/** Pages that share a template with no other. */

const ONE_OFFS = [
  '<html><head><title>Bell ringers of St Osyth</title></head><body bgcolor="#ffffe8"><center><h2>Bell ringers of St Osyth</h2></center><hr><font face="Verdana">We practise on Wednesdays at half past seven. The tenor weighs fourteen hundredweight and was recast in 1887. Beginners are welcome, and need only manage forty-one steps.</font></body></html>',
  '<!DOCTYPE html><title>Notes on sourdough</title><body style="max-width:34em;margin:3em auto;font-family:serif"><h1>Notes on sourdough</h1><p>Day nine. The starter smells of apples and doubles in five hours. Rye seems to suit it better than wheat.<p>Day twelve. First loaf: flat, sour, eaten anyway.',
  '<html><head><title>404 Not Found</title></head><body><h1>Not Found</h1><p>There is no document at /archive/1998/minutes.html on this server.</p></body></html>',
  '<title>Tide times</title><table border="1" cellpadding="6"><caption>High water at Kelby bar</caption><tr><th>Day<th>Morning<th>Evening<tr><td>Friday<td>06:12<td>18:40<tr><td>Saturday<td>07:01<td>19:27<tr><td>Sunday<td>07:48<td>20:15</table>',
  '<!doctype html><html lang="de"><meta charset="utf-8"><title>Fahrradwerkstatt Speiche</title><div style="font-family:sans-serif;padding:2rem;background:#e8f1f2"><h1>Fahrradwerkstatt Speiche</h1>Wir flicken Schläuche, zentrieren Räder und leihen Werkzeug aus. Geöffnet dienstags bis samstags, im Hinterhof neben der Bäckerei.</div></html>',
  '<html lang="fr"><head><meta charset="utf-8"><title>Club d’astronomie</title></head><body text="#f0f0ff" bgcolor="#101830"><h3>Soirée d’observation</h3><blockquote>Rendez-vous vendredi au sommet de la colline. Saturne sera visible dès vingt-deux heures ; prévoyez une lampe rouge et un pull.</blockquote></body></html>',
  '<HTML><TITLE>Index of /maps</TITLE><H1>Index of /maps</H1><PRE><A HREF="coast.pdf">coast.pdf</A>      12-Mar-2019  2.1M\n<A HREF="moor.pdf">moor.pdf</A>       30-Aug-2020  840K\n<A HREF="parish.png">parish.png</A>     04-Jan-2021  312K</PRE></HTML>',
  '<!doctype html><title>Allotment rules</title><main style="font:1.1rem/1.5 sans-serif;margin:2rem"><h2>Allotment rules</h2><ol><li>Shut the gate behind you.</li><li>No bonfires before dusk.</li><li>Hens are allowed; cockerels are not.</li><li>Spare courgettes go on the bench, not on doorsteps.</li></ol></main>',
  '<html><title>Chess ladder</title><body><b>Thursday chess ladder</b><br><br>Okafor beat Brandt in 31 moves and goes top.<br>Gill and Sousa adjourned when the café closed.<br><i>Whoever took the black queen home, please bring her back.</i></body></html>',
  '<!DOCTYPE html><html><head><title>tidewatch(1)</title></head><body><code>tidewatch [-p port] [-d days]</code><dl><dt>-p</dt><dd>Harbour to predict for, by name or number.</dd><dt>-d</dt><dd>How far ahead to look; seven unless given.</dd></dl></body></html>',
];

const SCRIPT_SHELL =
  '<!doctype html><html><head><title>Parcel tracker</title><script defer src="/assets/app.4f1c.js"></script></head><body><noscript>This tracker needs JavaScript.</noscript><div id="root"></div></body></html>';

const CONSENT_WALL =
  '<!doctype html><title>Before you continue</title><body style="background:#555;font-family:sans-serif"><div class="consent" style="width:24em;margin:5em auto;padding:2em;background:#fff;border-radius:12px"><h2>Before you continue</h2><p>We and 214 partners would like to store cookies on your device, to measure visits and choose adverts.</p><button>Accept all</button> <button>Manage choices</button></div></body>';

export const STRAY_PAGES = [...ONE_OFFS, SCRIPT_SHELL, CONSENT_WALL];
