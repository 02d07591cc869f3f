BEGIN TRANSACTION;
CREATE TABLE adventures (
	id TEXT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	title TEXT, 
	phase VARCHAR(20) NOT NULL, 
	prepared_at DATETIME NOT NULL, 
	revealed BOOLEAN NOT NULL, 
	CONSTRAINT pk_adventures PRIMARY KEY (id), 
	CONSTRAINT fk_adventures_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT uq_adventures_campaign_id_number UNIQUE (campaign_id, number)
);
INSERT INTO "adventures" VALUES('mlresybqlfaihk','svzuqamgfcdjis',1,'Dry Fork','running','2026-01-01 00:00:00.000000',0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE boards (
	id TEXT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	state TEXT NOT NULL, 
	open BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT, 
	CONSTRAINT pk_boards PRIMARY KEY (id), 
	CONSTRAINT fk_boards_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "boards" VALUES('hioxdpjdrvvwam','svzuqamgfcdjis','call','{"name":"Observe","circumstances":{"difficulty":"normal","modifier":0,"law":false,"exposed":false},"blind":false,"answers":{"dooqtgmpuonixf":null},"left_out":["ajdckbeprvlcwe"]}',1,'2026-01-01 00:00:00.500000',1456074443980800025,1456074446077952002);
INSERT INTO "boards" VALUES('nlnuxzzoetatku','svzuqamgfcdjis','shootout','{"places":[{"character":"dooqtgmpuonixf","speed":10,"thrown":2,"present":true}],"round":0,"turn":null,"step":0}',1,'2026-01-01 00:00:00.500000',1456074443980800025,1456074446077952004);
CREATE TABLE campaigns (
	id TEXT NOT NULL, 
	server_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	created_by BIGINT, 
	d20_ties_pass BOOLEAN NOT NULL, 
	games VARCHAR(20) NOT NULL, 
	changes TEXT, 
	edition TEXT, 
	CONSTRAINT pk_campaigns PRIMARY KEY (id), 
	CONSTRAINT fk_campaigns_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "campaigns" VALUES('svzuqamgfcdjis',1456074443980800022,'Dust and Silver',1456074443980800026,0,'both','{"numbers":null,"skills":null,"tables":{"weather":{"name":"Weather","use":"random","die":"1d2","rows":[{"low":1,"high":1,"outcomes":[{"text":"Sun","role":""}]},{"low":2,"high":2,"outcomes":[{"text":"Dust","role":""}]}],"origin":"campaign","secret":false}}}','fvcilovbhalvwy');
CREATE TABLE characters (
	id TEXT NOT NULL, 
	server_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	owner_id BIGINT, 
	created_by BIGINT, 
	name TEXT NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	status VARCHAR(20) NOT NULL, 
	on_table BOOLEAN NOT NULL, 
	typed_in BOOLEAN NOT NULL, 
	imported BOOLEAN NOT NULL, 
	chosen BIGINT NOT NULL, 
	deleted_at DATETIME, 
	campaign_id TEXT, 
	seat VARCHAR(20), 
	exposed BOOLEAN NOT NULL, 
	sheet TEXT NOT NULL, 
	CONSTRAINT pk_characters PRIMARY KEY (id), 
	CONSTRAINT fk_characters_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE SET NULL, 
	CONSTRAINT fk_characters_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "characters" VALUES('dooqtgmpuonixf',1456074443980800022,1,1456074443980800027,1456074443980800027,'Seán O’Malley','western','finished',1,1,0,1,NULL,'svzuqamgfcdjis','playing',0,'{"version":1,"adjustments":[{"target":"adventure pool","amount":15,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"combat pool","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"law","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"observe","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"tracking","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"rifle","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"honor","amount":-3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"luck","amount":3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"adventure pool","amount":15,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"combat pool","amount":10,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"cold blood","amount":1,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"reputation","amount":1,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"riding","amount":5,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"stealth","amount":10,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"revolver","amount":5,"source":"wanted","reason":"wanted as criminal","temporary":false}],"wanted":{"category":"criminal","dead_or_alive":true,"reward":500,"hunters":3,"chance":10,"places":["Texas"],"motives":[{"crime":"Murder","role":"murder","escapes":0,"imprisoned_for":null}],"dice":["Category: 70","Places (1): west (2) 85","Reward: 2d4 [2, 3] × 100","Hunters: 1 + 1d3 [2]","Motives (1D6 = 1): 1"],"house_tables":["categories","number of places","places","motives"]},"records":1,"may_roll_wanted":false,"gear":[{"name":"Pair of handcuffs","count":1,"back":true},{"name":"Bundle of old wanted posters","count":1,"back":true},{"name":"Brass spyglass","count":1,"back":true},{"name":"Hideout derringer","count":1,"back":true},{"name":"Rope","count":1,"back":false}],"cents":350,"counters":[{"name":"Wounds","value":1,"maximum":null}],"macros":[{"name":"Look","expression":"1d100 <= {observe}"}],"kind":"western","characteristics":{"appearance":8,"strength":10,"size":12,"intelligence":14,"education":6,"dexterity":12,"resistance":13,"constitution":3,"courage":9,"speed":10,"experience":15,"honor":12,"morality":7,"luck":10,"cold blood":13,"reputation":11,"smell":11,"sight":10,"hearing":16},"ambidextrous":false,"back_characteristics":["morality","speed"],"skills":[{"name":"Reading and writing","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Arithmetic","pool":"knowledge","base":15,"maximum":80,"face":false},{"name":"Law","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Medicine","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"History","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Geography","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Scripture","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Sciences","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"Spanish","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Native languages","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"Plants and herbs","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Prospecting","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Cooking","pool":"daily life","base":20,"maximum":80,"face":false},{"name":"Bargaining","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Gambling","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"First aid","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Animal care","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Smithing","pool":"daily life","base":5,"maximum":80,"face":false},{"name":"Gunsmithing","pool":"daily life","base":5,"maximum":80,"face":false},{"name":"Music","pool":"daily life","base":10,"maximum":80,"face":false},{"name":"Etiquette","pool":"daily life","base":10,"maximum":80,"face":false},{"name":"Observe","pool":"adventure","base":25,"maximum":80,"face":false},{"name":"Orientation","pool":"adventure","base":20,"maximum":80,"face":false},{"name":"Climbing","pool":"adventure","base":25,"maximum":80,"face":false},{"name":"Instinctive shooting","pool":"adventure","base":10,"maximum":70,"face":false},{"name":"Memorize a face","pool":"adventure","base":30,"maximum":80,"face":true},{"name":"Riding","pool":"adventure","base":30,"maximum":80,"face":false},{"name":"Driving a team","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Tracking","pool":"adventure","base":10,"maximum":80,"face":false},{"name":"Stealth","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Swimming","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Survival","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Hunting","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Lasso","pool":"adventure","base":10,"maximum":80,"face":false},{"name":"Fast talk","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Intimidation","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Disguise","pool":"adventure","base":5,"maximum":80,"face":false},{"name":"Sleight of hand","pool":"adventure","base":5,"maximum":80,"face":false},{"name":"Explosives","pool":"adventure","base":0,"maximum":60,"face":false},{"name":"Revolver","pool":"combat","base":20,"maximum":80,"face":false},{"name":"Rifle","pool":"combat","base":20,"maximum":80,"face":false},{"name":"Shotgun","pool":"combat","base":25,"maximum":80,"face":false},{"name":"Quick draw","pool":"combat","base":10,"maximum":70,"face":false},{"name":"Brawling","pool":"combat","base":25,"maximum":80,"face":false},{"name":"Knife","pool":"combat","base":15,"maximum":80,"face":false},{"name":"Dodge","pool":"combat","base":15,"maximum":70,"face":false}],"hidden_skills":[],"pools":{"knowledge":76,"daily life":48,"adventure":377,"combat":111},"bought":{"reading and writing":50,"law":26,"gunsmithing":25,"gambling":13,"first aid":10,"instinctive shooting":60,"intimidation":65,"observe":50,"riding":45,"stealth":55,"orientation":30,"climbing":30,"driving a team":30,"tracking":20,"swimming":22,"quick draw":51,"revolver":55,"dodge":25},"awards":{},"trained":{},"trade":"bounty hunter","true_face":87}');
INSERT INTO "characters" VALUES('ajdckbeprvlcwe',1456074443980800022,2,1456074443980800028,1456074443980800028,'Kit','lifepath','finished',1,0,0,1,NULL,'svzuqamgfcdjis','playing',0,'{"version":1,"adjustments":[],"wanted":null,"records":0,"may_roll_wanted":true,"gear":[],"cents":0,"counters":[],"macros":[],"kind":"lifepath","attributes":{"stamina":9,"physique":8,"agility":6,"cognisance":9,"education":9,"resolve":9},"skills":{"Deceit":1},"terms":[{"stage":"background","name":"urban","outcome":"survived","turned_away_from":null,"decoration":null,"story":"Grew up in the city, growing in Resolve.","epitaph":null,"dice":["Table 8: Resolve rises to 7","Table 8: Resolve rises to 8","Survival 6 + 2, helped +2 = 10, against 3: survived"]},{"stage":"learning","name":"self-teaching","outcome":"survived","turned_away_from":"university","decoration":null,"story":"At 14, failed the university''s entrance papers and got by without a teacher, learning Deceit.","epitaph":null,"dice":["Enrolment 1 + 4, helped +2 = 7, against 8: turned away","Table 11: Deceit, level 1","Survival 1 + 2, helped +1 = 4, against 3: survived"]},{"stage":"learning","name":"self-teaching","outcome":"survived","turned_away_from":"military academy","decoration":null,"story":"At 18, was rejected as a cadet and got by without a teacher, growing in Resolve.","epitaph":null,"dice":["Enrolment 3 + 4 = 7, against 8: turned away","Table 7: Resolve rises to 9","Survival 4 + 1, helped +2 = 7, against 3: survived"]}],"age":22}');
INSERT INTO "characters" VALUES('qquwptyoghffcc',1456074443980800022,3,NULL,1456074443980800026,'Sheriff','western','finished',0,0,0,0,NULL,'svzuqamgfcdjis','playing',0,'{"version":1,"adjustments":[],"wanted":null,"records":0,"may_roll_wanted":true,"gear":[],"cents":0,"counters":[],"macros":[],"kind":"western","characteristics":{"appearance":16,"strength":14,"size":13,"intelligence":13,"education":14,"dexterity":14,"resistance":13,"constitution":10,"courage":13,"speed":11,"experience":14,"honor":14,"morality":11,"luck":11,"cold blood":7,"reputation":6,"smell":8,"sight":8,"hearing":16},"ambidextrous":false,"back_characteristics":["morality","speed"],"skills":[{"name":"Reading and writing","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Arithmetic","pool":"knowledge","base":15,"maximum":80,"face":false},{"name":"Law","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Medicine","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"History","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Geography","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Scripture","pool":"knowledge","base":10,"maximum":80,"face":false},{"name":"Sciences","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"Spanish","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Native languages","pool":"knowledge","base":0,"maximum":70,"face":false},{"name":"Plants and herbs","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Prospecting","pool":"knowledge","base":5,"maximum":80,"face":false},{"name":"Cooking","pool":"daily life","base":20,"maximum":80,"face":false},{"name":"Bargaining","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Gambling","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"First aid","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Animal care","pool":"daily life","base":15,"maximum":80,"face":false},{"name":"Smithing","pool":"daily life","base":5,"maximum":80,"face":false},{"name":"Gunsmithing","pool":"daily life","base":5,"maximum":80,"face":false},{"name":"Music","pool":"daily life","base":10,"maximum":80,"face":false},{"name":"Etiquette","pool":"daily life","base":10,"maximum":80,"face":false},{"name":"Observe","pool":"adventure","base":25,"maximum":80,"face":false},{"name":"Orientation","pool":"adventure","base":20,"maximum":80,"face":false},{"name":"Climbing","pool":"adventure","base":25,"maximum":80,"face":false},{"name":"Instinctive shooting","pool":"adventure","base":10,"maximum":70,"face":false},{"name":"Memorize a face","pool":"adventure","base":30,"maximum":80,"face":true},{"name":"Riding","pool":"adventure","base":30,"maximum":80,"face":false},{"name":"Driving a team","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Tracking","pool":"adventure","base":10,"maximum":80,"face":false},{"name":"Stealth","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Swimming","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Survival","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Hunting","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Lasso","pool":"adventure","base":10,"maximum":80,"face":false},{"name":"Fast talk","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Intimidation","pool":"adventure","base":15,"maximum":80,"face":false},{"name":"Disguise","pool":"adventure","base":5,"maximum":80,"face":false},{"name":"Sleight of hand","pool":"adventure","base":5,"maximum":80,"face":false},{"name":"Explosives","pool":"adventure","base":0,"maximum":60,"face":false},{"name":"Revolver","pool":"combat","base":20,"maximum":80,"face":false},{"name":"Rifle","pool":"combat","base":20,"maximum":80,"face":false},{"name":"Shotgun","pool":"combat","base":25,"maximum":80,"face":false},{"name":"Quick draw","pool":"combat","base":10,"maximum":70,"face":false},{"name":"Brawling","pool":"combat","base":25,"maximum":80,"face":false},{"name":"Knife","pool":"combat","base":15,"maximum":80,"face":false},{"name":"Dodge","pool":"combat","base":15,"maximum":70,"face":false}],"hidden_skills":[],"pools":{"knowledge":138,"daily life":70,"adventure":351,"combat":112},"bought":{"reading and writing":70,"law":68,"gunsmithing":35,"gambling":20,"first aid":15,"instinctive shooting":60,"intimidation":65,"observe":55,"riding":50,"stealth":65,"orientation":30,"climbing":26,"revolver":52,"quick draw":40,"dodge":20},"awards":{},"trained":{},"trade":"untried","true_face":null}');
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	adventure_id TEXT, 
	event_id INTEGER, 
	attempts BIGINT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_deliveries_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES('dikwnqojbzhhdl','svzuqamgfcdjis',1456074443980800026,'mlresybqlfaihk',NULL,1,'2026-01-01 00:00:10.500000');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	campaign_id TEXT, 
	character_id TEXT, 
	adventure_id TEXT, 
	actor_id BIGINT, 
	at DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	nature VARCHAR(20) NOT NULL, 
	audience VARCHAR(20) NOT NULL, 
	summary TEXT NOT NULL, 
	"before" TEXT, 
	"after" TEXT, 
	reveal TEXT, 
	undone BOOLEAN NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE SET NULL, 
	CONSTRAINT fk_events_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE SET NULL, 
	CONSTRAINT fk_events_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'czckkeztmwxjts','svzuqamgfcdjis',NULL,NULL,1456074443980800026,'2026-01-01 00:00:00.000000','campaign','note','table','Dust and Silver began',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(2,'yxixqnfcobxybg','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','create','step','owner','Seán O’Malley was made, with Education, Intelligence, Experience, Dexterity, Morality, Courage, Honor and Luck typed in',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(3,'htppkvjzhcemdt','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','trade','roll','owner','Seán O’Malley was once a bounty hunter. Above Morality: passed (D20: 8, needed 8 or more). Below Experience: passed (D20: 14, needed 14 or less). Below Courage: passed (D20: 8, needed 8 or less). True Memorize a face: 87% (the front says 30%). 1D6 = 3: Honor −3, Luck +3. Equipment: Pair of handcuffs, Bundle of old wanted posters, Brass spyglass and Hideout derringer','{"sheet":{"adjustments":[],"gear":[],"trade":"untried","true_face":null}}','{"sheet":{"adjustments":[{"target":"adventure pool","amount":15,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"combat pool","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"law","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"observe","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"tracking","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"rifle","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"honor","amount":-3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"luck","amount":3,"source":"trade","reason":"former bounty hunter","temporary":false}],"gear":[{"name":"Pair of handcuffs","count":1,"back":true},{"name":"Bundle of old wanted posters","count":1,"back":true},{"name":"Brass spyglass","count":1,"back":true},{"name":"Hideout derringer","count":1,"back":true}],"trade":"bounty hunter","true_face":87}}',NULL,0);
INSERT INTO "events" VALUES(4,'tvsffdfnmmwqud','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','wanted','roll','table','Seán O’Malley is wanted dead or alive for $500: murder','{"sheet":{"adjustments":[{"target":"adventure pool","amount":15,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"combat pool","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"law","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"observe","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"tracking","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"rifle","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"honor","amount":-3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"luck","amount":3,"source":"trade","reason":"former bounty hunter","temporary":false}],"wanted":null,"records":0,"may_roll_wanted":true}}','{"sheet":{"adjustments":[{"target":"adventure pool","amount":15,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"combat pool","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"law","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"observe","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"tracking","amount":10,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"rifle","amount":5,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"honor","amount":-3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"luck","amount":3,"source":"trade","reason":"former bounty hunter","temporary":false},{"target":"adventure pool","amount":15,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"combat pool","amount":10,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"cold blood","amount":1,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"reputation","amount":1,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"riding","amount":5,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"stealth","amount":10,"source":"wanted","reason":"wanted as criminal","temporary":false},{"target":"revolver","amount":5,"source":"wanted","reason":"wanted as criminal","temporary":false}],"wanted":{"category":"criminal","dead_or_alive":true,"reward":500,"hunters":3,"chance":10,"places":["Texas"],"motives":[{"crime":"Murder","role":"murder","escapes":0,"imprisoned_for":null}],"dice":["Category: 70","Places (1): west (2) 85","Reward: 2d4 [2, 3] × 100","Hunters: 1 + 1d3 [2]","Motives (1D6 = 1): 1"],"house_tables":["categories","number of places","places","motives"]},"records":1,"may_roll_wanted":false}}',NULL,0);
INSERT INTO "events" VALUES(5,'kymnyzoyyhclhd','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','spend','edit','owner','Seán O’Malley: Reading and writing 10% → 60%, Law 10% → 36%, Gambling 15% → 28%, First aid 15% → 25%, Gunsmithing 5% → 30%, Observe 30% → 80%, Orientation 20% → 50%, Climbing 25% → 55%, Instinctive shooting 10% → 70%, Riding 35% → 80%, Driving a team 15% → 45%, Tracking 20% → 40%, Stealth 25% → 80%, Swimming 15% → 37%, Intimidation 15% → 80%, Revolver 25% → 80%, Quick draw 10% → 61%, Dodge 15% → 40%','{"sheet":{"bought":{}}}','{"sheet":{"bought":{"reading and writing":50,"law":26,"gunsmithing":25,"gambling":13,"first aid":10,"instinctive shooting":60,"intimidation":65,"observe":50,"riding":45,"stealth":55,"orientation":30,"climbing":30,"driving a team":30,"tracking":20,"swimming":22,"quick draw":51,"revolver":55,"dodge":25}}}',NULL,0);
INSERT INTO "events" VALUES(6,'faudioaweabjgw','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','finish','step','table','Seán O’Malley rode in','{"status":"draft"}','{"status":"finished"}',NULL,0);
INSERT INTO "events" VALUES(7,'eeksfpnqclmrwl','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','portrait','note','table','Seán O’Malley has a new portrait',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(8,'ymhoiyhgjtcmaf','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','gear','edit','table','Seán O’Malley got Rope','{"sheet":{"gear":[{"name":"Pair of handcuffs","count":1,"back":true},{"name":"Bundle of old wanted posters","count":1,"back":true},{"name":"Brass spyglass","count":1,"back":true},{"name":"Hideout derringer","count":1,"back":true}]}}','{"sheet":{"gear":[{"name":"Pair of handcuffs","count":1,"back":true},{"name":"Bundle of old wanted posters","count":1,"back":true},{"name":"Brass spyglass","count":1,"back":true},{"name":"Hideout derringer","count":1,"back":true},{"name":"Rope","count":1,"back":false}]}}',NULL,0);
INSERT INTO "events" VALUES(9,'ztvldcadjndfmk','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','money','edit','table','Seán O’Malley got $3.50','{"sheet":{"cents":0}}','{"sheet":{"cents":350}}',NULL,0);
INSERT INTO "events" VALUES(10,'jjnluvqmskqlen','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','counter','edit','table','Seán O’Malley: Wounds 1','{"sheet":{"counters":[]}}','{"sheet":{"counters":[{"name":"Wounds","value":1,"maximum":null}]}}',NULL,0);
INSERT INTO "events" VALUES(11,'kzzskostdlcvhw','svzuqamgfcdjis','dooqtgmpuonixf',NULL,1456074443980800027,'2026-01-01 00:00:00.000000','macro-saved','edit','owner','Seán O’Malley saved Look: 1d100 <= {observe}','{"sheet":{"macros":[]}}','{"sheet":{"macros":[{"name":"Look","expression":"1d100 <= {observe}"}]}}',NULL,0);
INSERT INTO "events" VALUES(12,'kcmgddnjqwjlae','svzuqamgfcdjis','ajdckbeprvlcwe',NULL,1456074443980800028,'2026-01-01 00:00:00.000000','create','step','owner','Kit was rolled up in one step',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(13,'dtzrxsdxtgfjll','svzuqamgfcdjis','ajdckbeprvlcwe',NULL,1456074443980800028,'2026-01-01 00:00:00.000000','finish','step','table','Kit rode in','{"status":"draft"}','{"status":"finished"}',NULL,0);
INSERT INTO "events" VALUES(14,'dkxpqlhqggxyvl','svzuqamgfcdjis','qquwptyoghffcc',NULL,1456074443980800026,'2026-01-01 00:00:00.000000','create','step','owner','Sheriff was made as a gunslinger',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(15,'oxcjtiiopbeuyf','svzuqamgfcdjis',NULL,NULL,1456074443980800026,'2026-01-01 00:00:00.000000','tables','note','gm','Weather was imported',NULL,NULL,NULL,0);
INSERT INTO "events" VALUES(16,'yecdowicvwzdie','svzuqamgfcdjis',NULL,'mlresybqlfaihk',1456074443980800026,'2026-01-01 00:00:00.000000','adventure','note','table','Adventure 1: Dry Fork began',NULL,NULL,NULL,0);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('commands of 1456074443980800000','117d82ef274cd6d332ce05dc09fc15081b54483d4dcc69c9b0c8f3fb5cdc4e07');
CREATE TABLE game_masters (
	campaign_id TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_game_masters PRIMARY KEY (campaign_id, user_id), 
	CONSTRAINT fk_game_masters_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "game_masters" VALUES('svzuqamgfcdjis',1456074443980800026);
CREATE TABLE links (
	channel_id BIGINT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	thread_id BIGINT, 
	CONSTRAINT pk_links PRIMARY KEY (channel_id), 
	CONSTRAINT fk_links_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES(1456074443980800025,'svzuqamgfcdjis',1,NULL);
CREATE TABLE pending (
	id TEXT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	offered_by BIGINT, 
	details TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_pending PRIMARY KEY (id), 
	CONSTRAINT fk_pending_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pending_campaign_id_user_id_kind UNIQUE (campaign_id, user_id, kind)
);
INSERT INTO "pending" VALUES('ehfjldsmkwmgii','svzuqamgfcdjis',1456074443980800026,'import',NULL,'{"name":"Ambush","use":null,"secret":null,"numbers":null,"skills":null,"reading":{"die":"1d2","columns":[{"name":"Result","rows":[{"low":1,"high":1,"result":"Rocks","line":1,"role":""},{"low":2,"high":2,"result":"Rifles","line":2,"role":""}]}],"notes":["The number that begins each line was read as its roll, and not as part of the result.","No heading names the die, so it is 1d2: the rolls run from 1 to 2."]},"notes":["The number that begins each line was read as its roll, and not as part of the result.","No heading names the die, so it is 1d2: the rolls run from 1 to 2."]}','2026-01-01 00:00:00.000000');
INSERT INTO "pending" VALUES('xgdcgoqgcbhsvg','svzuqamgfcdjis',1456074443980800028,'appointment',1456074443980800026,NULL,'2026-01-01 00:00:00.000000');
CREATE TABLE portraits (
	character_id TEXT NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_portraits PRIMARY KEY (character_id), 
	CONSTRAINT fk_portraits_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "portraits" VALUES('dooqtgmpuonixf',X'FFD8FFE000104A46494600010100000100010000FFDB0043000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1EFFDB0043010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC4001500010100000000000000000000000000000007FFC40014100100000000000000000000000000000000FFC4001501010100000000000000000000000000000506FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00AD00973AFFD9');
CREATE TABLE receipts (
	interaction_id BIGINT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (interaction_id)
);
INSERT INTO "receipts" VALUES(1456074443980800029,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800031,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800033,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800035,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800038,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800040,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800043,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800045,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800047,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800049,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800051,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800053,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800055,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800058,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800061,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800063,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800065,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074443980800067,'2026-01-01 00:00:00.000000');
INSERT INTO "receipts" VALUES(1456074446077952001,'2026-01-01 00:00:00.500000');
INSERT INTO "receipts" VALUES(1456074446077952003,'2026-01-01 00:00:00.500000');
INSERT INTO "receipts" VALUES(1456074446077952005,'2026-01-01 00:00:00.500000');
CREATE TABLE secret_rolls (
	id TEXT NOT NULL, 
	adventure_id TEXT NOT NULL, 
	character_id TEXT NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	reason VARCHAR(20) NOT NULL, 
	chance BIGINT NOT NULL, 
	face BIGINT NOT NULL, 
	record BIGINT NOT NULL, 
	visitors TEXT NOT NULL, 
	CONSTRAINT pk_secret_rolls PRIMARY KEY (id), 
	CONSTRAINT fk_secret_rolls_adventure_id FOREIGN KEY(adventure_id) REFERENCES adventures (id) ON DELETE CASCADE, 
	CONSTRAINT fk_secret_rolls_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT uq_secret_rolls_adventure_id_character_id_kind UNIQUE (adventure_id, character_id, kind)
);
INSERT INTO "secret_rolls" VALUES('rfqxmftxmyfrpt','mlresybqlfaihk','dooqtgmpuonixf','pursuit','hunters',10,1,1,'["wgaaamrfsrxswi","ontviejgjqgqio","npuzpfxgcnwtot"]');
INSERT INTO "secret_rolls" VALUES('awawmoknvptfja','mlresybqlfaihk','dooqtgmpuonixf','acquaintance','acquaintance',5,1,1,'["wdutjxoogbzark","tlfsvvjktvibur"]');
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	removed_at DATETIME, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1456074443980800022,NULL);
CREATE TABLE visitors (
	id TEXT NOT NULL, 
	campaign_id TEXT NOT NULL, 
	character_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	reason VARCHAR(20) NOT NULL, 
	record BIGINT NOT NULL, 
	person TEXT NOT NULL, 
	gone BOOLEAN NOT NULL, 
	npc_id TEXT, 
	CONSTRAINT pk_visitors PRIMARY KEY (id), 
	CONSTRAINT fk_visitors_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_visitors_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_visitors_npc_id FOREIGN KEY(npc_id) REFERENCES characters (id) ON DELETE SET NULL
);
INSERT INTO "visitors" VALUES('wgaaamrfsrxswi','svzuqamgfcdjis','dooqtgmpuonixf',1,'hunters',1,'{"name":"Clementine Archuleta","look":"Hums hymns while loading","wants":"","shooting":59,"tracking":51,"courage":11,"speed":13}',0,NULL);
INSERT INTO "visitors" VALUES('ontviejgjqgqio','svzuqamgfcdjis','dooqtgmpuonixf',2,'hunters',1,'{"name":"Wilhelmina Quill","look":"Soft-spoken, in a preacher''s black coat","wants":"","shooting":44,"tracking":48,"courage":14,"speed":14}',0,NULL);
INSERT INTO "visitors" VALUES('npuzpfxgcnwtot','svzuqamgfcdjis','dooqtgmpuonixf',3,'hunters',1,'{"name":"Nehemiah Upshaw","look":"Coughs into a red handkerchief","wants":"","shooting":67,"tracking":55,"courage":14,"speed":15}',0,NULL);
INSERT INTO "visitors" VALUES('wdutjxoogbzark','svzuqamgfcdjis','dooqtgmpuonixf',4,'acquaintance',1,'{"name":"Obadiah Blackwood","look":"Has a rope burn under the collar","wants":"A retired marshal who needs one last favor","shooting":44,"tracking":43,"courage":11,"speed":12}',0,NULL);
INSERT INTO "visitors" VALUES('tlfsvvjktvibur','svzuqamgfcdjis','dooqtgmpuonixf',5,'acquaintance',1,'{"name":"Thaddeus Jessup","look":"Wears a cavalry coat with the badges cut off","wants":"A former partner who wants a share of an old reward","shooting":55,"tracking":56,"courage":16,"speed":15}',0,NULL);
CREATE INDEX ix_campaigns_server_id ON campaigns (server_id);
CREATE UNIQUE INDEX ix_adventures_campaign_id_phase ON adventures (campaign_id, phase) WHERE phase != 'ended';
CREATE INDEX ix_boards_campaign_id ON boards (campaign_id);
CREATE INDEX ix_characters_campaign_id ON characters (campaign_id);
CREATE INDEX ix_characters_deleted_at ON characters (deleted_at);
CREATE INDEX ix_characters_owner_id_server_id ON characters (owner_id, server_id);
CREATE INDEX ix_characters_server_id_number ON characters (server_id, number);
CREATE INDEX ix_game_masters_user_id ON game_masters (user_id);
CREATE INDEX ix_links_campaign_id ON links (campaign_id);
CREATE INDEX ix_events_actor_id ON events (actor_id);
CREATE INDEX ix_events_adventure_id ON events (adventure_id);
CREATE INDEX ix_events_campaign_id ON events (campaign_id);
CREATE INDEX ix_events_character_id ON events (character_id);
CREATE INDEX ix_secret_rolls_character_id ON secret_rolls (character_id);
CREATE INDEX ix_visitors_campaign_id ON visitors (campaign_id);
CREATE INDEX ix_visitors_character_id ON visitors (character_id);
CREATE INDEX ix_visitors_npc_id ON visitors (npc_id);
CREATE INDEX ix_deliveries_adventure_id ON deliveries (adventure_id);
CREATE INDEX ix_deliveries_campaign_id ON deliveries (campaign_id);
CREATE INDEX ix_deliveries_event_id ON deliveries (event_id);
COMMIT;
