/** Frequent given names of several languages, which the English tagger does not tell from other proper nouns. */
export const GIVEN_NAMES = new Set(
  `aaron adam adrian ahmed al alan albert alberto alex alexander alfred ali alice alison allan allen amanda amy ana andre
  andrea andreas andrew andy angela anil anita ann anna anne anthony antonio arthur barbara barry ben benjamin bernard beth
  betty bill bob bonnie brad brenda brian bruce bryan carl carla carlos carol caroline carolyn catherine cathy charles chris
  christian christina christine christopher chuck cindy claire claudia colin craig cynthia dale dan dana daniel dave david
  deborah debra denise dennis derek diana diane dick don donald donna doug douglas ed edward elaine elena elizabeth ellen
  emily emma eric erik eugene eva fatima fernando francis francois frank fred frederick gary gene geoffrey george gerald
  giovanni glenn gordon greg gregory hannah hans harold harry heather helen henry herbert hiroshi howard ian igor irene ivan
  jack jacob jacques james jan jane janet jason javier jay jean jeff jeffrey jennifer jeremy jerome jerry jessica jill jim
  joan joe joel john jon jonathan jorge jose joseph joshua joyce juan judith judy julia julie karen karl kate katherine
  kathleen kathy keith ken kenji kenneth kevin kim klaus kurt larry laura lawrence lee leo leonard leslie linda lisa louis
  luis lynn manuel marc marco margaret maria marie mario mark martha martin marvin mary matt matthew max melissa michael
  michel michelle miguel mike mohammed monica nancy natalie nathan neil nicholas nick nicole norman olga oliver olivia omar
  pamela pat patricia patrick paul paula pedro peter phil philip pierre priya rachel raj ralph randy ravi ray raymond rebecca
  rich richard rick rob robert roberto robin roger ron ronald roy russell ruth ryan sally sam samuel sandra sanjay sara sarah
  scott sean sergei sharon simon sophie stanley stefan stephanie stephen steve steven stuart sue susan takeshi ted terry
  theodore thomas tim timothy todd tom tony victor vijay vincent vladimir walter warren wayne wei wendy william wolfgang yuki`.split(
    /\s+/,
  ),
);
