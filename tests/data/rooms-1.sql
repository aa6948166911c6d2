BEGIN TRANSACTION;
CREATE TABLE log (
        room TEXT NOT NULL, version BIGINT NOT NULL, at BIGINT NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (room, version)
    ) WITHOUT ROWID;
INSERT INTO "log" VALUES('3EG2XH',0,1798520641400,'{"at":1798520641400,"events":[{"Created":{"room":{"game":"pong-hau-ki","options":[],"position":null,"moves":[],"seed":null,"seats":[{"player":"human","colour":"red"},{"player":"human","colour":""}],"clock":"5+3"},"creator":"hODA6vqpWjTCk_J4rFLkXOU3urXnUqAOaVmhOuEDtlo"}}]}');
INSERT INTO "log" VALUES('3EG2XH',1,1798520641430,'{"at":1798520641430,"request":7504825045127887896,"events":[{"Joined":{"token":"hODA6vqpWjTCk_J4rFLkXOU3urXnUqAOaVmhOuEDtlo","seat":0,"name":"Mei 梅","army":"Dealt","is_ready":false}}]}');
INSERT INTO "log" VALUES('3EG2XH',2,1798520641504,'{"at":1798520641504,"request":1773125657165683527,"events":[{"PlayerSet":{"seat":1,"player":"level2"}}]}');
INSERT INTO "log" VALUES('3EG2XH',3,1798520641579,'{"at":1798520641579,"request":15559397140226927899,"events":[{"PlayerSet":{"seat":1,"player":"human"}}]}');
INSERT INTO "log" VALUES('3EG2XH',4,1798520641662,'{"at":1798520641662,"request":6701345752482927246,"events":[{"Joined":{"token":"0rHx2D8K1PUt7IoeIJH1yU_60A7TUoNiNT--l6rNAYc","seat":1,"name":"Sam","army":"Dealt","is_ready":false}}]}');
INSERT INTO "log" VALUES('3EG2XH',5,1798520641725,'{"at":1798520641725,"request":5576845394636864555,"events":[{"Left":1}]}');
INSERT INTO "log" VALUES('3EG2XH',6,1798520641789,'{"at":1798520641789,"request":13020604048286400994,"events":[{"Joined":{"token":"0rHx2D8K1PUt7IoeIJH1yU_60A7TUoNiNT--l6rNAYc","seat":1,"name":"Sam","army":"Dealt","is_ready":false}}]}');
INSERT INTO "log" VALUES('3EG2XH',7,1798520641856,'{"at":1798520641856,"request":1363701278694660548,"events":[{"Removed":1}]}');
INSERT INTO "log" VALUES('3EG2XH',8,1798520641932,'{"at":1798520641932,"request":10851762482375286688,"events":[{"Joined":{"token":"4MyillUJ32eMgGT14LkHYBb6dS-IpsdJdo24NHlFDMU","seat":1,"name":"Jo","army":"Dealt","is_ready":true}}]}');
INSERT INTO "log" VALUES('3EG2XH',9,1798520642066,'{"at":1798520642066,"request":2246607057364326726,"events":[{"Swapped":[0,1]}]}');
INSERT INTO "log" VALUES('3EG2XH',10,1798520642133,'{"at":1798520642133,"request":10122684316547989271,"events":[{"Locked":true}]}');
INSERT INTO "log" VALUES('3EG2XH',11,1798520642200,'{"at":1798520642200,"request":14217664443099169542,"events":[{"ReadySet":{"seat":1,"is_ready":true}},{"Started":{"game_id":17863569238484531526,"position":null}}]}');
INSERT INTO "log" VALUES('3EG2XH',12,1798520642267,'{"at":1798520642267,"request":13576220099800556423,"events":[{"Said":[1,"GoodLuck"]}]}');
INSERT INTO "log" VALUES('3EG2XH',13,1798520642457,'{"at":1798520642457,"request":745134950649159392,"events":[{"Acted":{"seat":0,"action":{"Move":"a1-b2"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',14,1798520642522,'{"at":1798520642522,"request":9282166036294128064,"events":[{"Acted":{"seat":0,"action":{"Offer":"TakeBack"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',15,1798520642591,'{"at":1798520642591,"request":8430971852266845583,"events":[{"Acted":{"seat":1,"action":{"Answer":true},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',16,1798520642658,'{"at":1798520642658,"request":14347836486528173114,"events":[{"Acted":{"seat":0,"action":{"Move":"a1-b2"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',17,1798520642729,'{"at":1798520642729,"request":1023152771031027190,"events":[{"Acted":{"seat":0,"action":{"Offer":"Draw"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',18,1798520642794,'{"at":1798520642794,"request":15168467868983410665,"events":[{"Acted":{"seat":1,"action":{"Answer":false},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',19,1798520642963,'{"at":1798520642963,"request":11118201167186719021,"events":[{"StoodIn":1}]}');
INSERT INTO "log" VALUES('3EG2XH',20,1798520643318,'{"at":1798520643318,"events":[{"Acted":{"seat":1,"action":{"Move":"a3-a1"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',21,1798520643933,'{"at":1798520643933,"events":[{"Returned":1}]}');
INSERT INTO "log" VALUES('3EG2XH',22,1798520644043,'{"at":1798520644043,"request":4851390394358650688,"events":[{"Acted":{"seat":0,"action":{"Offer":"Draw"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',23,1798520644110,'{"at":1798520644110,"request":11327825826197531646,"events":[{"Acted":{"seat":1,"action":{"Answer":true},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',24,1798520644179,'{"at":1798520644179,"request":1760467192987298906,"events":[{"RematchAsked":1}]}');
INSERT INTO "log" VALUES('3EG2XH',25,1798520644246,'{"at":1798520644246,"request":17968147500024267249,"events":[{"RematchAsked":0},{"Started":{"game_id":13302097622102281446,"position":null}}]}');
INSERT INTO "log" VALUES('3EG2XH',26,1798520644312,'{"at":1798520644312,"request":13427971108007419075,"events":[{"Acted":{"seat":0,"action":{"Move":"a1-b2"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',27,1798520644378,'{"at":1798520644378,"request":3931992259916603816,"events":[{"Acted":{"seat":0,"action":{"Offer":"Draw"},"lag":0}}]}');
INSERT INTO "log" VALUES('3EG2XH',28,1798520644445,'{"at":1798520644445,"request":8056348857388364797,"events":[{"Acted":{"seat":1,"action":{"Answer":true},"lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',0,1798520644528,'{"at":1798520644528,"events":[{"Created":{"room":{"game":"luzhanqi","options":[["mode","hidden"],["mines","stay"],["reserve","on"],["marshal","shows-flag"],["flag","after-mines"]],"position":null,"moves":[],"seed":null,"seats":[{"player":"human","colour":""},{"player":"human","colour":""}],"clock":"3s"},"creator":"GdjTXAarLLKuk3tbjdTIVwoVKAuBPm8MU0sljJlUx8Y"}}]}');
INSERT INTO "log" VALUES('N6MHA6',1,1798520644543,'{"at":1798520644543,"request":5471561843738076377,"events":[{"Joined":{"token":"GdjTXAarLLKuk3tbjdTIVwoVKAuBPm8MU0sljJlUx8Y","seat":0,"name":"Mei","army":"Arrange","is_ready":true}}]}');
INSERT INTO "log" VALUES('N6MHA6',2,1798520644611,'{"at":1798520644611,"request":10290028836730821579,"events":[{"Joined":{"token":"4MyillUJ32eMgGT14LkHYBb6dS-IpsdJdo24NHlFDMU","seat":1,"name":"Jo","army":{"Given":"DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFLPC"},"is_ready":true}},{"Started":{"game_id":4452056928955380923,"position":"c+plfl/teplr/b.x.d/me.ct/r.e.x/gpbcd/BRTRD/X.X.E/ED.BM/T.G.P/ECCLL/PFL+CP 1"}}]}');
INSERT INTO "log" VALUES('N6MHA6',3,1798520644680,'{"at":1798520644680,"request":1658001335442941161,"events":[{"Acted":{"seat":0,"action":{"Arrange":"DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFLPC"},"lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',4,1798520644743,'{"at":1798520644743,"request":10767903644163044696,"events":[{"Acted":{"seat":0,"action":"Ready","lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',5,1798520644811,'{"at":1798520644811,"request":367500961281110702,"events":[{"Acted":{"seat":0,"action":{"Guess":{"point":"a7","letter":"L"}},"lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',6,1798520644878,'{"at":1798520644878,"request":11224905300561417308,"events":[{"Acted":{"seat":0,"action":{"Move":"a6-a7"},"lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',7,1798520644945,'{"at":1798520644945,"request":6150568378839080640,"events":[{"Acted":{"seat":1,"action":{"Move":"a11-b10"},"lag":0}}]}');
INSERT INTO "log" VALUES('N6MHA6',8,1798520646078,'{"at":1798520646078,"events":[{"Refunded":1038}]}');
INSERT INTO "log" VALUES('N6MHA6',9,1798520649484,'{"at":1798520649484,"events":["TimedOut"]}');
CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO "schema_version" VALUES(1);
CREATE TABLE uptime (
        process BIGINT NOT NULL, began BIGINT NOT NULL, ended BIGINT NOT NULL,
        PRIMARY KEY (process, began)
    );
INSERT INTO "uptime" VALUES(2134133497393692384,1798520641332,1798520645015);
INSERT INTO "uptime" VALUES(-2912072346799428489,1798520646053,1798520649494);
CREATE INDEX log_created ON log (at) WHERE version = 0;
COMMIT;
