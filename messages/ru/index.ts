import account from "./account.json";
import admin from "./admin.json";
import author from "./author.json";
import browser from "./browser.json";
import classes from "./classes.json";
import comments from "./comments.json";
import common from "./common.json";
import dag from "./dag.json";
import editor from "./editor.json";
import exercise from "./exercise.json";
import homework from "./homework.json";
import lesson from "./lesson.json";
import playground from "./playground.json";
import projects from "./projects.json";
import python from "./python.json";
import reasons from "./reasons.json";
import sandbox from "./sandbox.json";
import scaffold from "./scaffold.json";
import school from "./school.json";
import schoolForm from "./school-form.json";
import search from "./search.json";
import selling from "./selling.json";
import sessions from "./sessions.json";
import staff from "./staff.json";
import studio from "./studio.json";
import verdict from "./verdict.json";

export default {
  account,
  admin,
  author,
  browser,
  classes,
  comments,
  common,
  dag,
  editor,
  exercise,
  homework,
  lesson,
  playground,
  projects,
  python,
  reasons,
  sandbox,
  scaffold,
  school,
  schoolForm,
  search,
  selling,
  sessions,
  staff,
  studio,
  verdict,
};
