/** General vocabulary for the supplied classes. */

/** Words apart at white space; an underscore is a space within an entry. */
export const listOf = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));

export const GIVEN_NAMES = listOf(`
  Aaron Adam Ahmed Alan Albert Alberto Alex Alexander Ali Alice Amit Amy Ana Andrea Andreas Andrew Andy Angela Anil Ann
  Anna Anne Anthony Antonio Arthur Barbara Barry Ben Benjamin Bernard Beth Betty Bill Bob Brad Brian Bruce Bryan Carl
  Carla Carlos Carol Catherine Charles Chris Christian Christine Christopher Claire Craig Cynthia Dan Daniel Dave David
  Deborah Dennis Diana Diane Donald Donna Doug Douglas Edward Elena Elizabeth Ellen Emily Emma Eric Erik Eugene Eva
  Fatima Frank Fred Gary George Gerald Giovanni Glenn Gordon Greg Gregory Hannah Hans Harold Harry Hassan Helen Henry
  Hiroshi Howard Ian Igor Ivan Jack Jacob James Jane Janet Jason Jean Jeff Jeffrey Jennifer Jeremy Jerry Jessica Jim Joan
  Joe Joel Johan John Jon Jonathan Jorge Jose Joseph Joshua Juan Judith Julia Julie Karen Karl Kate Katherine Kathleen
  Kathy Keith Ken Kenji Kenneth Kevin Klaus Kurt Larry Laura Lawrence Leonard Linda Lisa Louis Lucy Luis Lynn Manuel Marc
  Marco Margaret Maria Marie Mark Martha Martin Mary Matt Matthew Mei Michael Michel Michelle Miguel Mike Mohamed
  Mohammad Nancy Nathan Neil Nicholas Nick Nina Olga Oliver Olivia Omar Pablo Pamela Paolo Patricia Patrick Paul Pedro
  Peter Phil Philip Phillip Pierre Priya Rachel Rahul Raj Rajiv Ralph Randy Ravi Raymond Rebecca Richard Rick Rob Robert
  Roger Ron Ronald Roy Russell Ruth Ryan Sam Samuel Sandra Sanjay Sara Sarah Scott Sean Sergei Sharon Simon Sofia Sophie
  Stanley Stefan Stephanie Stephen Steve Steven Stuart Susan Takashi Ted Terry Thomas Tim Timothy Todd Tom Tony Victor
  Vijay Vincent Vladimir Walter Wayne Wei William Wolfgang Yuki`);

export const ROLES = listOf(`
  professor prof lecturer instructor scientist researcher fellow director chair chairman chairperson dean head
  教授 講師 助教 助手 研究員`);

/** Capitalised words that stand beside people's names and are no part of them. */
export const NOT_IN_NAMES = [
  ...ROLES,
  ...listOf(`
  about academic acting address adjunct advanced affiliate an and artificial assistant assoc associate asst at
  avenue award back bio biographical biography blvd boulevard building by call campus class click college computer
  computers computing contact course courses current curriculum cv department dept distinguished doctor dr drive
  education electrical email e-mail emerita emeritus engineering faculty fall fax fellowship for foundation from general
  graduate hall hello here hi his her home homepage hours i'm in index info information intelligence interests intro
  introduction jr last library list mail main mathematics member memorial mr mrs ms my name new news of office official on
  our page pages people personal ph.d phd phone photo picture press prize professional profile program programming
  publications recent research resume résumé road room schedule school science sciences see selected senior site sketch
  software spring staff state street student students summer system systems teaching technology tel the this to
  university untitled view visiting vita vitae web webpage welcome wide winter with world www`),
];

/** Words of study, past posts and visits. */
export const ELSEWHERE = listOf(`
  ph.d ph._d phd d.phil dphil sc.d b.s b._s bs b.sc bsc b.a b._a ba a.b s.b b.e b.tech b.eng m.s m._s ms m.sc msc m.a a.m
  s.m m.e m.eng m.tech mba diploma degree degrees doctorate doctoral bachelor bachelor's bachelors master's masters
  received earned obtained graduated completed studied attended educated education educational alma thesis dissertation
  graduate_work undergraduate postdoc postdoctoral post-doctoral was were previously previous formerly former prior before
  spent worked taught served held visited sabbatical visitor background experience employment history
  publications publication papers proceedings report reports press conference workshop symposium talk talks
  award awards honors scholarship collaboration collaborators collaborates colleagues joint jointly with links alumni
  lectures seminar colloquium committee council service activities editor laurea
  卒業 修了 学位 博士号 学歴 略歴 経歴 職歴 退学 留学 出身 論文 共同研究`);

export const STOP_WORDS = listOf(`
  area areas aspect aspects interest interests research work works topic topics field fields issue issues problem
  problems use uses way ways number variety kind kinds thing things emphasis focus year years time part page pages home
  paper papers publication publications information list link links click here detail details example examples project
  projects student students group addition order result results goal goals approach study question questions range
  application applications development design analysis system systems method methods technique techniques
  current recent main primary major other particular general specific new more many several various such related
  研究 興味 関心 分野 専門 テーマ 研究テーマ 研究分野 研究内容 専門分野 現在 最近 こと もの ため 私 中心 従事
  プロジェクト 参加 関連 主要 過去 進行中 担当 紹介`);
