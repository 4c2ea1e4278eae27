"""All that is known about sources: what they call their columns, and how they write what is not there.

Names are `plain`, and a string of them is separated by spaces.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

THINGS = "item movie artist bookmark post question article book photo image video track song product document page"
YEARS = "year publicationyear pubyear yearpublished"
ADDRESSES = "url href uri link permalink htmlurl"

# Each role's usual names, in tiers. An earlier tier wins; two names from one tier are ambiguous.
USUAL_NAMES = {
    "user": [
        "user",
        "userid owneruserid ownerid authorid taggerid uid",
        "username owner author tagger",
        *("screenname", "userscreenname", "userlogin", "authorlogin", "reporter", "requester", "createdby", "account"),
    ],
    "tag": [
        "tag tags",
        "tagname tagnames tagvalue taglist",
        "authorkeywords",
        "keyword keywords manualtags",
        "hashtags hashtag",
        "labels labelnames",
    ],
    "resource": [
        "resource",
        "resourceid url href uri link " + " ".join(f"{thing}id" for thing in THINGS.split()),
        "item",
        "id",
        "doi",
        "eid pmid paperid",
        "issuekey tweetid ticketid",
        THINGS,
        "statusid",
        "issueid idstr permalink htmlurl",
    ],
    "timestamp": [
        "timestamp",
        "taggedat createdat created creationdate createddate datecreated createdutc timeadded dateadded adddate"
        " addedat added postedat requestedat datetime date time ts",
        "createdon createtime createdtime creationtime opened openedat",
        "publishedat published publishedon publishtime publishdate publisheddate datepublished pubdate"
        " publicationdate postdate dateposted posted uploaddate",
        "yearmonth",
        YEARS,
    ],
    "title": ["title", "articletitle", "documenttitle", "posttitle", "headline"],
    "text": ["text", "body", "abstract", "fulltext content selftext postcontent", "description", "caption", "note"],
    "prefix": ["prefix"],
}
# The names of `tag` that hold one tag, not a list.
SINGLE_TAG = "tag tagname tagvalue keyword"
# Beside any of these, `author` wrote the work and did not tag it.
WORKS = "book bookid booktitle isbn isbn13 doi publisher journal abstract publicationyear yearpublished"
# Scopus writes a cell for each of a paper's funding texts, however few its header has.
OVERFLOWING = "fundingtext"

# Hours ahead of UTC. CST and IST each have several meanings.
ZONES = {"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "EST": -5, "CDT": -5, "EDT": -4, "CET": 1, "BST": 1, "CEST": 2}

# The keys that name a JSON object, best first.
TAG_KEYS = "name tag text display_name title label term keyword tag_name value slug"
USER_KEYS = "id user_id login username screen_name acct accountId name $oid"
OTHER_KEYS = "rendered $date $oid"

# How databases, R, pandas, spreadsheets and sites write a missing user, resource, time, title or list.
MISSING = [
    *("NULL", "null", r"\N", "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "NaT", "None", "[none]", "[deleted]"),
    "__HIVE_DEFAULT_PARTITION__",
]
EMPTY_LISTS = ["[]", "{}", "()", "c()", "list()", "set()", "character(0)", "[nan]", "[None]"]
# What exporters put in a list of tags for their own use.
MARKERS = ["no_tag", "system:unfiled", "linkding:bookmarks.archived"]


@dataclass(frozen=True)
class Service:
    """A source that is known by having all the columns in `signature`."""

    name: str = ""
    signature: str = ""
    # Names to take for a role before the usual ones, best first, and names never to take.
    columns: dict[str, str] = field(default_factory=dict)
    misleading: str = ""
    tag_separator: str | None = None
    time_zone: str | None = None
    is_one_person: bool = False
    # A row is skipped if any of these columns matches its pattern.
    skipped: dict[str, str] = field(default_factory=dict)


_PAPERS = {"resource": "doi", "timestamp": "year"}
SERVICES = [
    Service(
        "Pinboard",
        "href description time tags",
        {"title": "description", "text": "extended"},
        tag_separator=" ",
        is_one_person=True,
    ),
    Service("Pocket", "url timeadded tags", tag_separator="|", is_one_person=True),
    Service("Raindrop", "url folder tags created", tag_separator=",", is_one_person=True),
    Service("Raindrop", "url excerpt cover tags created", tag_separator=",", is_one_person=True),
    Service("Netscape", "href adddate tags private", tag_separator=",", is_one_person=True),
    Service(
        "Goodreads",
        "bookid bookshelves",
        {"tag": "bookshelves", "timestamp": "dateadded", "text": "myreview"},
        tag_separator=",",
        is_one_person=True,
    ),
    # Dumps hold deleted posts, and two that were planted to trace copies.
    Service(
        "Stack Exchange",
        "owneruserid creationdate",
        time_zone="UTC",
        skipped={"deletiondate": r"\d.*", "id": "1000000001|1000000010"},
    ),
    Service("Stack Exchange", "questionid creationdate link", {"resource": "questionid"}),
    Service("MovieLens", "movieid"),
    Service(
        "Jira",
        "issuekey summary",
        {"resource": "issuekey", "timestamp": "created", "title": "summary", "user": "reporter"},
    ),
    Service(
        "GitLab",
        "issueid createdatutc",
        {"user": "authorusername", "timestamp": "createdatutc"},
        tag_separator=",",
        time_zone="UTC",
    ),
    Service("Zendesk", "requester subject tags", {"title": "subject"}),
    Service("Scopus", "eid authorkeywords", {"resource": "eid", "timestamp": "year"}, tag_separator=";"),
    Service(
        "Web of Science",
        "de py",
        {"resource": "ut di", "tag": "de", "timestamp": "py", "title": "ti", "text": "ab"},
        misleading="id",
        tag_separator=";",
    ),
    Service(
        "Web of Science",
        "utuniquewosid",
        {"resource": "utuniquewosid", "timestamp": "publicationyear"},
        tag_separator=";",
    ),
    Service(
        "Web of Science",
        "publicationtype accessionnumber",
        _PAPERS | {"resource": "accessionnumber"},
        tag_separator=";",
    ),
    Service(
        "Zotero",
        "key dateadded manualtags",
        {"resource": "key", "timestamp": "publicationyear", "text": "abstractnote"},
        misleading="author",
        tag_separator=";",
    ),
    # Any other list of papers. Its other dates are often empty, or are those of its database.
    Service("", "doi publicationyear", {"timestamp": "publicationyear"}),
    # RIS, then BibTeX. Their ids start again in each file.
    Service("", "typeofreference", _PAPERS, misleading="id", tag_separator=";"),
    Service("", "entrytype", _PAPERS, misleading="id author owner url link"),
]


def plain(name: str) -> str:
    """Reduce a column name to lower-case letters and digits."""
    return re.sub(r"[\W_]+", "", name.casefold())


def recognise(header: Iterable[str]) -> Service:
    names = set(map(plain, header))
    return next((service for service in SERVICES if names.issuperset(service.signature.split())), Service())


def usual_names(role: str) -> set[str]:
    return {name for tier in USUAL_NAMES[role] for name in tier.split()}
