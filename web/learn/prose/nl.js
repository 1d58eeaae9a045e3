/** @import english from './en.js' */

const goal = 'De verdedigers winnen als de koning een hoek bereikt. De aanvallers winnen als ze hem eerder slaan.';
const endings = '*Wie niet kan zetten, verliest. Na 1.000 losse zetten is het remise.';
const slide = 'Elk stuk, ook de koning, schuift langs zijn rij of kolom over zoveel lege velden als je wilt.';
const pincer =
  'Zet zo dat een vijandelijke soldaat in een rij of kolom tussen twee van jouw stukken komt te staan. Die soldaat gaat van het bord.';

/** @type {typeof english} */
export default {
  intros: {
    encircle:
      'Een Nederlands reisspel voor twee koningen en een doos pionnen. Houd ruimte voor je eigen koning en neem die van de ander af.',
    koningsbord:
      'Een koning en zijn twaalf verdedigers breken uit een belegering, over een bord dat door gekleurde lijnen in negenen is gedeeld.',
    copenhagen:
      'Het belegeringsspel van de Vikingen zoals het nu op toernooien wordt gespeeld, met schildmuren en forten.',
    fetlar: 'Het grote belegeringsspel in zijn eenvoudigste moderne vorm, genoemd naar een van de Shetlandeilanden.',
    brandubh: 'Het Ierse belegeringsspel, volgens de regels van 2020. Met dertien stukken telt elke zet.',
    tablut: 'Het belegeringsspel van de Samen, waarin de koning over elke rand kan ontsnappen.',
  },
  rules: {
    encircleStart: [
      'Twee koningen en een doos pionnen',
      'Elke speler heeft één koning. Naast het bord staat een doos met dertig pionnen in vijf kleuren.',
      '*Het bord is 7 bij 7 en de koningen beginnen tegenover elkaar, midden op de rand. De pionnen zijn van niemand; de namen van de kleuren zijn van ons.',
      '*Wie de loting wint, speelt met wit en begint.',
    ],
    encircleTurn: [
      'Stap, en plaats een pion',
      'Een beurt heeft twee delen. Eerst stapt je koning naar een leeg veld naast hem, recht of schuin. Hij mag tussen twee pionnen door.',
      'Daarna plaats je een pion uit de doos.',
      '*Die mag elke kleur hebben die er nog is en op elk leeg veld staan, ook waar je koning net vandaan komt.',
    ],
    encircleWin: [
      'Sluit de andere koning in',
      'Wie zijn koning niet meer kan verzetten, verliest. Pionnen houden hem tegen, net als de rand en de andere koning.',
      '*Dit telt alleen als hij aan de beurt is. Een koning die vaststaat terwijl de ander zet, heeft nog niet verloren.',
    ],
    encircleEscape: [
      'Een optie: ontsnappen',
      'Met deze optie mag een koning zonder gewone stap uitbreken door twee pionnen van één kleur. De voorste pion gaat naar een leeg veld en de koning neemt zijn plaats in.',
      '*De twee pionnen staan op een lijn die van de koning af wijst. De verplaatste pion mag niet naar het veld van de koning. Daarna plaats je zoals altijd een nieuwe pion.',
    ],
    encircleBox: [
      'Als de doos leeg is',
      '*Een beurt is dan alleen de stap van de koning. Na twintig van zulke beurten zonder winnaar is het remise.',
    ],

    koningsbordStart: [
      'Een belegerde koning',
      'De koning zit op de troon, tussen twaalf verdedigers. Hij wint als hij een van de vier deuren bereikt. De 24 aanvallers winnen als ze hem slaan.',
      '*De stukken beginnen zoals op het plaatje; zo hebben beide kanten een eerlijke kans. De aanvallers zetten eerst; het lot bepaalt wie met hen speelt.',
    ],
    lines: [
      'Schuif, en stop na een lijn',
      slide,
      'Een stuk dat een gekleurde lijn oversteekt, stopt op het eerste veld erachter. Kinderen spelen zonder lijnen.',
      '*De lijnen lopen na de derde en de achtste rij en kolom.',
    ],
    koningsbordCapture: [
      'Slaan tussen twee stukken',
      pincer,
      'Zelf tussen twee vijanden gaan staan is veilig.',
      '*Slaan kan over een lijn heen, en één zet kan meer stukken slaan. De koning slaat als elk ander stuk. De lege troon slaat niets.',
    ],
    edge: [
      'De rand is gevaarlijk',
      'Een soldaat wordt ook geslagen tussen het gezette stuk en de rand van het bord. Een lege deur slaat niets.',
      '*Een soldaat in een deur heeft de rand achter zich.',
    ],
    threeAttackers: [
      'Drie aanvallers slaan de koning',
      'De koning is geslagen als er een aanvaller naast hem komt en er dan in zijn rij en kolom minstens drie aanvallers naast hem staan.',
      '*De rand telt niet als een van de drie, en zijn vierde kant mag open zijn. Met een optie moet ook die dicht zijn, door een aanvaller, de rand of de troon.',
    ],
    doors: [
      'De troon en de deuren',
      'Alleen de koning mag op de troon stoppen of eroverheen. Bereikt hij een deur, dan hebben de verdedigers gewonnen.',
      '*Soldaten van beide kanten mogen in een deur staan.',
    ],
    koningsbordEnd: [
      'Andere eindes',
      '*Komt dezelfde stelling voor de derde keer op het bord, dan is het remise.',
      endings,
    ],

    largeStart: [
      'Een belegerde koning',
      'De koning begint op de troon, met twaalf verdedigers tegen 24 aanvallers. De aanvallers zetten eerst.',
      goal,
    ],
    brandubhStart: [
      'Een belegerde koning',
      'De koning begint op de troon, met vier verdedigers tegen acht aanvallers. De aanvallers zetten eerst.',
      goal,
    ],
    tablutStart: [
      'Een belegerde koning',
      'De koning begint op de troon, met acht verdedigers tegen zestien aanvallers. De aanvallers zetten eerst.',
      'De verdedigers winnen als de koning een veld aan de rand bereikt. De aanvallers winnen als ze hem eerder slaan.',
    ],
    slide: [
      'Schuif als een toren',
      slide,
      'Alleen de koning mag op de troon of in een hoek stoppen. Elk stuk mag over de lege troon heen.',
    ],
    tablutSlide: [
      'Schuif als een toren',
      slide,
      'Alleen de koning mag op de troon stoppen. Is die leeg, dan mag elk stuk eroverheen. De hoeken zijn gewone velden.',
    ],
    capture: [
      'Slaan tussen twee stukken',
      pincer,
      'Eén zet kan meer stukken slaan, en ook de koning slaat. Zelf tussen twee vijanden gaan staan is veilig.',
    ],
    hostile: [
      'Hoeken en troon slaan mee',
      'Een lege hoek of de lege troon kan je tweede stuk vervangen. De rand slaat niets.',
    ],
    throne: ['De troon slaat mee', 'De lege troon kan je tweede stuk vervangen. De rand slaat niets.'],
    strongKing: [
      'Vier kanten om de koning te slaan',
      'De koning valt als een aanvaller de laatste van zijn vier kanten sluit. De troon telt als gesloten kant. Aan de rand kan hij niet worden geslagen.',
    ],
    brandubhKing: [
      'De koning slaan',
      'Op de troon valt de koning alleen voor vier aanvallers.',
      'Overal anders wordt hij geslagen tussen twee aanvallers, of tussen een aanvaller en een hoek. De troon telt niet tegen hem.',
    ],
    tablutKing: [
      'De koning slaan',
      'Op de troon valt de koning alleen voor vier aanvallers, ernaast voor drie.',
      'Overal anders slaan twee aanvallers hem, net als een soldaat.',
    ],
    shieldwall: [
      'De schildmuur',
      'Een rij van twee of meer stukken langs de rand valt in één keer, als voor elk een vijand staat en jouw zet één uiteinde sluit. Aan het andere uiteinde staat een stuk van jou, of ligt een hoek.',
      'Een koning in de rij blijft staan.',
    ],
    exitFort: [
      'Het randfort',
      'De verdedigers winnen ook als de koning aan de rand staat, kan bewegen, en ommuurd is door verdedigers die niet te slaan zijn.',
    ],
    ring: [
      'De ring',
      'De aanvallers winnen ook als ze een ring sluiten om de koning en al zijn verdedigers, zodat geen van hen de rand nog kan bereiken.',
    ],
    repetitionLoses: [
      'Andere eindes',
      'Komt dezelfde stelling voor de derde keer op het bord, dan verliezen de verdedigers. De bronnen verschillen hierover, dus het is een optie.',
      endings,
    ],
    repetitionDraws: [
      'Andere eindes',
      'Komt dezelfde stelling voor de derde keer op het bord, dan is het remise. De bronnen verschillen hierover, dus het is een optie.',
      endings,
    ],
  },
  presets: {
    even: 'Het spel zoals deze pagina het uitlegt. Dit krijg je als je niets anders kiest.',
    children: 'Een bord zonder lijnen, dus elk stuk schuift zo ver als het wil. Het heeft een eigen beginstelling.',
    classic: 'Het begin van Hnefatafl. Er staan meer aanvallers aan de rand, waar ze makkelijk te slaan zijn.',
  },
  tasks: {
    shut: 'Stap met de witte koning en sluit dan de zwarte in.',
    oneGap: 'Zwart heeft één uitweg. Vind die en sluit hem af.',
    twoGaps: 'Twee gaten en één pion. Je koning kan helpen.',
    two: 'Sla twee verdedigers in één zet.',
    door: 'Breng de koning naar een deur.',
    corner: 'Breng de koning naar een hoek.',
    edge: 'Breng de koning naar de rand.',
    king: 'Sla de koning.',
    wall: 'Sla de hele schildmuur.',
    fort: 'Maak het randfort af.',
  },
};
