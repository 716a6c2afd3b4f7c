<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="buildings" tilewidth="16" tileheight="16" tilecount="1152" columns="32">
 <image source="buildings.png" width="512" height="576"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid"/>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid"/>
 <tile id="173" type="solid"/>
 <tile id="174" type="solid"/>
 <tile id="175" type="solid"/>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid"/>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid"/>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="187" type="solid"/>
 <tile id="188" type="solid"/>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid"/>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid"/>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid"/>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="solid"/>
 <tile id="205" type="solid"/>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid"/>
 <tile id="209" type="solid"/>
 <tile id="210" type="solid"/>
 <tile id="211" type="solid"/>
 <tile id="212" type="solid"/>
 <tile id="213" type="solid"/>
 <tile id="214" type="solid"/>
 <tile id="215" type="solid"/>
 <tile id="216" type="solid"/>
 <tile id="217" type="solid"/>
 <tile id="218" type="solid"/>
 <tile id="219" type="solid"/>
 <tile id="220" type="solid"/>
 <tile id="221" type="solid"/>
 <tile id="222" type="solid"/>
 <tile id="223" type="solid"/>
 <tile id="224" type="solid"/>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid"/>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid"/>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid"/>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="251" type="solid"/>
 <tile id="252" type="solid"/>
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="decor"/>
 <tile id="257" type="decor"/>
 <tile id="258" type="decor"/>
 <tile id="259" type="decor"/>
 <tile id="260" type="decor"/>
 <tile id="261" type="decor"/>
 <tile id="262" type="decor"/>
 <tile id="263" type="decor"/>
 <tile id="264" type="decor"/>
 <tile id="265" type="decor"/>
 <tile id="266" type="decor"/>
 <tile id="267" type="decor"/>
 <tile id="268" type="decor"/>
 <tile id="269" type="decor"/>
 <tile id="270" type="decor"/>
 <tile id="271" type="decor"/>
 <tile id="272" type="decor"/>
 <tile id="273" type="decor"/>
 <tile id="274" type="decor"/>
 <tile id="275" type="decor"/>
 <tile id="276" type="decor"/>
 <tile id="277" type="decor"/>
 <tile id="278" type="decor"/>
 <tile id="279" type="decor"/>
 <tile id="280" type="decor"/>
 <tile id="281" type="decor"/>
 <tile id="282" type="decor"/>
 <tile id="283" type="decor"/>
 <tile id="284" type="decor"/>
 <tile id="285" type="decor"/>
 <tile id="286" type="decor"/>
 <tile id="287" type="decor"/>
 <tile id="288" type="decor"/>
 <tile id="289" type="decor"/>
 <tile id="290" type="decor"/>
 <tile id="291" type="decor"/>
 <tile id="292" type="decor"/>
 <tile id="293" type="decor"/>
 <tile id="294" type="decor"/>
 <tile id="295" type="decor"/>
 <tile id="296" type="decor"/>
 <tile id="297" type="decor"/>
 <tile id="298" type="decor"/>
 <tile id="299" type="decor"/>
 <tile id="300" type="decor"/>
 <tile id="301" type="decor"/>
 <tile id="302" type="decor"/>
 <tile id="303" type="decor"/>
 <tile id="304" type="decor"/>
 <tile id="305" type="decor"/>
 <tile id="306" type="decor"/>
 <tile id="307" type="decor"/>
 <tile id="308" type="decor"/>
 <tile id="309" type="decor"/>
 <tile id="310" type="decor"/>
 <tile id="311" type="decor"/>
 <tile id="312" type="decor"/>
 <tile id="313" type="decor"/>
 <tile id="314" type="decor"/>
 <tile id="315" type="decor"/>
 <tile id="316" type="decor"/>
 <tile id="317" type="decor"/>
 <tile id="318" type="decor"/>
 <tile id="319" type="decor"/>
 <tile id="320" type="decor"/>
 <tile id="321" type="decor"/>
 <tile id="322" type="decor"/>
 <tile id="323" type="decor"/>
 <tile id="324" type="decor"/>
 <tile id="325" type="decor"/>
 <tile id="326" type="decor"/>
 <tile id="327" type="decor"/>
 <tile id="328" type="decor"/>
 <tile id="329" type="decor"/>
 <tile id="330" type="decor"/>
 <tile id="331" type="decor"/>
 <tile id="332" type="decor"/>
 <tile id="333" type="decor"/>
 <tile id="334" type="decor"/>
 <tile id="335" type="decor"/>
 <tile id="336" type="decor"/>
 <tile id="337" type="decor"/>
 <tile id="338" type="decor"/>
 <tile id="339" type="decor"/>
 <tile id="340" type="decor"/>
 <tile id="341" type="decor"/>
 <tile id="342" type="decor"/>
 <tile id="343" type="decor"/>
 <tile id="344" type="decor"/>
 <tile id="345" type="decor"/>
 <tile id="346" type="decor"/>
 <tile id="347" type="decor"/>
 <tile id="348" type="decor"/>
 <tile id="349" type="decor"/>
 <tile id="350" type="decor"/>
 <tile id="351" type="decor"/>
 <tile id="352" type="decor"/>
 <tile id="353" type="decor"/>
 <tile id="354" type="decor"/>
 <tile id="355" type="decor"/>
 <tile id="356" type="decor"/>
 <tile id="357" type="decor"/>
 <tile id="358" type="decor"/>
 <tile id="359" type="decor"/>
 <tile id="360" type="decor"/>
 <tile id="361" type="decor"/>
 <tile id="362" type="decor"/>
 <tile id="363" type="decor"/>
 <tile id="364" type="decor"/>
 <tile id="365" type="decor"/>
 <tile id="366" type="decor"/>
 <tile id="367" type="decor"/>
 <tile id="368" type="decor"/>
 <tile id="369" type="decor"/>
 <tile id="370" type="decor"/>
 <tile id="371" type="decor"/>
 <tile id="372" type="decor"/>
 <tile id="373" type="decor"/>
 <tile id="374" type="decor"/>
 <tile id="375" type="decor"/>
 <tile id="376" type="decor"/>
 <tile id="377" type="decor"/>
 <tile id="378" type="decor"/>
 <tile id="379" type="decor"/>
 <tile id="380" type="decor"/>
 <tile id="381" type="decor"/>
 <tile id="382" type="decor"/>
 <tile id="383" type="decor"/>
 <tile id="384" type="decor"/>
 <tile id="385" type="decor"/>
 <tile id="386" type="decor"/>
 <tile id="387" type="decor"/>
 <tile id="388" type="decor"/>
 <tile id="389" type="decor"/>
 <tile id="390" type="decor"/>
 <tile id="391" type="decor"/>
 <tile id="392" type="decor"/>
 <tile id="393" type="decor"/>
 <tile id="394" type="decor"/>
 <tile id="395" type="decor"/>
 <tile id="396" type="decor"/>
 <tile id="397" type="decor"/>
 <tile id="398" type="decor"/>
 <tile id="399" type="decor"/>
 <tile id="400" type="decor"/>
 <tile id="401" type="decor"/>
 <tile id="402" type="decor"/>
 <tile id="403" type="decor"/>
 <tile id="404" type="decor"/>
 <tile id="405" type="decor"/>
 <tile id="406" type="decor"/>
 <tile id="407" type="decor"/>
 <tile id="408" type="decor"/>
 <tile id="409" type="decor"/>
 <tile id="410" type="decor"/>
 <tile id="411" type="decor"/>
 <tile id="412" type="decor"/>
 <tile id="413" type="decor"/>
 <tile id="414" type="decor"/>
 <tile id="415" type="decor"/>
 <tile id="416" type="decor"/>
 <tile id="417" type="decor"/>
 <tile id="418" type="decor"/>
 <tile id="419" type="decor"/>
 <tile id="420" type="decor"/>
 <tile id="421" type="decor"/>
 <tile id="422" type="decor"/>
 <tile id="423" type="decor"/>
 <tile id="424" type="decor"/>
 <tile id="425" type="decor"/>
 <tile id="426" type="decor"/>
 <tile id="427" type="decor"/>
 <tile id="428" type="decor"/>
 <tile id="429" type="decor"/>
 <tile id="430" type="decor"/>
 <tile id="431" type="decor"/>
 <tile id="432" type="decor"/>
 <tile id="433" type="decor"/>
 <tile id="434" type="decor"/>
 <tile id="435" type="decor"/>
 <tile id="436" type="decor"/>
 <tile id="437" type="decor"/>
 <tile id="438" type="decor"/>
 <tile id="439" type="decor"/>
 <tile id="440" type="decor"/>
 <tile id="441" type="decor"/>
 <tile id="442" type="decor"/>
 <tile id="443" type="decor"/>
 <tile id="444" type="decor"/>
 <tile id="445" type="decor"/>
 <tile id="446" type="decor"/>
 <tile id="447" type="decor"/>
 <tile id="448" type="decor"/>
 <tile id="449" type="decor"/>
 <tile id="450" type="decor"/>
 <tile id="451" type="decor"/>
 <tile id="452" type="decor"/>
 <tile id="453" type="decor"/>
 <tile id="454" type="decor"/>
 <tile id="455" type="decor"/>
 <tile id="456" type="decor"/>
 <tile id="457" type="decor"/>
 <tile id="458" type="decor"/>
 <tile id="459" type="decor"/>
 <tile id="460" type="decor"/>
 <tile id="461" type="decor"/>
 <tile id="462" type="decor"/>
 <tile id="463" type="decor"/>
 <tile id="464" type="decor"/>
 <tile id="465" type="decor"/>
 <tile id="466" type="decor"/>
 <tile id="467" type="decor"/>
 <tile id="468" type="decor"/>
 <tile id="469" type="decor"/>
 <tile id="470" type="decor"/>
 <tile id="471" type="decor"/>
 <tile id="472" type="decor"/>
 <tile id="473" type="decor"/>
 <tile id="474" type="decor"/>
 <tile id="475" type="decor"/>
 <tile id="476" type="decor"/>
 <tile id="477" type="decor"/>
 <tile id="478" type="decor"/>
 <tile id="479" type="decor"/>
 <tile id="480" type="decor"/>
 <tile id="481" type="decor"/>
 <tile id="482" type="decor"/>
 <tile id="483" type="decor"/>
 <tile id="484" type="decor"/>
 <tile id="485" type="decor"/>
 <tile id="486" type="decor"/>
 <tile id="487" type="decor"/>
 <tile id="488" type="decor"/>
 <tile id="489" type="decor"/>
 <tile id="490" type="decor"/>
 <tile id="491" type="decor"/>
 <tile id="492" type="decor"/>
 <tile id="493" type="decor"/>
 <tile id="494" type="decor"/>
 <tile id="495" type="decor"/>
 <tile id="496" type="decor"/>
 <tile id="497" type="decor"/>
 <tile id="498" type="decor"/>
 <tile id="499" type="decor"/>
 <tile id="500" type="decor"/>
 <tile id="501" type="decor"/>
 <tile id="502" type="decor"/>
 <tile id="503" type="decor"/>
 <tile id="504" type="decor"/>
 <tile id="505" type="decor"/>
 <tile id="506" type="decor"/>
 <tile id="507" type="decor"/>
 <tile id="508" type="decor"/>
 <tile id="509" type="decor"/>
 <tile id="510" type="decor"/>
 <tile id="511" type="decor"/>
 <tile id="512" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="513" type="solid"/>
 <tile id="514" type="solid"/>
 <tile id="515" type="solid"/>
 <tile id="516" type="solid"/>
 <tile id="517" type="solid"/>
 <tile id="518" type="solid"/>
 <tile id="519" type="solid"/>
 <tile id="520" type="solid"/>
 <tile id="521" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="522" type="solid"/>
 <tile id="523" type="solid"/>
 <tile id="524" type="solid"/>
 <tile id="525" type="solid"/>
 <tile id="526" type="solid"/>
 <tile id="527" type="solid"/>
 <tile id="528" type="solid"/>
 <tile id="529" type="solid"/>
 <tile id="530" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="531" type="solid"/>
 <tile id="532" type="solid"/>
 <tile id="533" type="solid"/>
 <tile id="534" type="solid"/>
 <tile id="535" type="solid"/>
 <tile id="536" type="solid"/>
 <tile id="537" type="solid"/>
 <tile id="538" type="solid"/>
 <tile id="539" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="540" type="solid"/>
 <tile id="541" type="solid"/>
 <tile id="542" type="solid"/>
 <tile id="543" type="solid"/>
 <tile id="544" type="solid"/>
 <tile id="545" type="solid"/>
 <tile id="546" type="solid"/>
 <tile id="547" type="solid"/>
 <tile id="548" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="549" type="solid"/>
 <tile id="550" type="solid"/>
 <tile id="551" type="solid"/>
 <tile id="552" type="solid"/>
 <tile id="553" type="solid"/>
 <tile id="554" type="solid"/>
 <tile id="555" type="solid"/>
 <tile id="556" type="solid"/>
 <tile id="557" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="558" type="solid"/>
 <tile id="559" type="solid"/>
 <tile id="560" type="solid"/>
 <tile id="561" type="solid"/>
 <tile id="562" type="solid"/>
 <tile id="563" type="solid"/>
 <tile id="564" type="solid"/>
 <tile id="565" type="solid"/>
 <tile id="566" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="567" type="solid"/>
 <tile id="568" type="solid"/>
 <tile id="569" type="solid"/>
 <tile id="570" type="solid"/>
 <tile id="571" type="solid"/>
 <tile id="572" type="solid"/>
 <tile id="573" type="solid"/>
 <tile id="574" type="solid"/>
 <tile id="575" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="576" type="solid"/>
 <tile id="577" type="solid"/>
 <tile id="578" type="solid"/>
 <tile id="579" type="solid"/>
 <tile id="580" type="solid"/>
 <tile id="581" type="solid"/>
 <tile id="582" type="solid"/>
 <tile id="583" type="solid"/>
 <tile id="584" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="585" type="solid"/>
 <tile id="586" type="solid"/>
 <tile id="587" type="solid"/>
 <tile id="588" type="solid"/>
 <tile id="589" type="solid"/>
 <tile id="590" type="solid"/>
 <tile id="591" type="solid"/>
 <tile id="592" type="solid"/>
 <tile id="593" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="594" type="solid"/>
 <tile id="595" type="solid"/>
 <tile id="596" type="solid"/>
 <tile id="597" type="solid"/>
 <tile id="598" type="solid"/>
 <tile id="599" type="solid"/>
 <tile id="600" type="solid"/>
 <tile id="601" type="solid"/>
 <tile id="602" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="603" type="solid"/>
 <tile id="604" type="solid"/>
 <tile id="605" type="solid"/>
 <tile id="606" type="solid"/>
 <tile id="607" type="solid"/>
 <tile id="608" type="solid"/>
 <tile id="609" type="solid"/>
 <tile id="610" type="solid"/>
 <tile id="611" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="612" type="solid"/>
 <tile id="613" type="solid"/>
 <tile id="614" type="solid"/>
 <tile id="615" type="solid"/>
 <tile id="616" type="solid"/>
 <tile id="617" type="solid"/>
 <tile id="618" type="solid"/>
 <tile id="619" type="solid"/>
 <tile id="620" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="621" type="solid"/>
 <tile id="622" type="solid"/>
 <tile id="623" type="solid"/>
 <tile id="624" type="solid"/>
 <tile id="625" type="solid"/>
 <tile id="626" type="solid"/>
 <tile id="627" type="solid"/>
 <tile id="628" type="solid"/>
 <tile id="629" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="630" type="solid"/>
 <tile id="631" type="solid"/>
 <tile id="632" type="solid"/>
 <tile id="633" type="solid"/>
 <tile id="634" type="solid"/>
 <tile id="635" type="solid"/>
 <tile id="636" type="solid"/>
 <tile id="637" type="solid"/>
 <tile id="638" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="639" type="solid"/>
 <tile id="640" type="solid"/>
 <tile id="641" type="solid"/>
 <tile id="642" type="solid"/>
 <tile id="643" type="solid"/>
 <tile id="644" type="solid"/>
 <tile id="645" type="solid"/>
 <tile id="646" type="solid"/>
 <tile id="647" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="648" type="solid"/>
 <tile id="649" type="solid"/>
 <tile id="650" type="solid"/>
 <tile id="651" type="solid"/>
 <tile id="652" type="solid"/>
 <tile id="653" type="solid"/>
 <tile id="654" type="solid"/>
 <tile id="655" type="solid"/>
 <tile id="656" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="657" type="solid"/>
 <tile id="658" type="solid"/>
 <tile id="659" type="solid"/>
 <tile id="660" type="solid"/>
 <tile id="661" type="solid"/>
 <tile id="662" type="solid"/>
 <tile id="663" type="solid"/>
 <tile id="664" type="solid"/>
 <tile id="665" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="666" type="solid"/>
 <tile id="667" type="solid"/>
 <tile id="668" type="solid"/>
 <tile id="669" type="solid"/>
 <tile id="670" type="solid"/>
 <tile id="671" type="solid"/>
 <tile id="672" type="solid"/>
 <tile id="673" type="solid"/>
 <tile id="674" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="675" type="solid"/>
 <tile id="676" type="solid"/>
 <tile id="677" type="solid"/>
 <tile id="678" type="solid"/>
 <tile id="679" type="solid"/>
 <tile id="680" type="solid"/>
 <tile id="681" type="solid"/>
 <tile id="682" type="solid"/>
 <tile id="683" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="684" type="solid"/>
 <tile id="685" type="solid"/>
 <tile id="686" type="solid"/>
 <tile id="687" type="solid"/>
 <tile id="688" type="solid"/>
 <tile id="689" type="solid"/>
 <tile id="690" type="solid"/>
 <tile id="691" type="solid"/>
 <tile id="692" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="693" type="solid"/>
 <tile id="694" type="solid"/>
 <tile id="695" type="solid"/>
 <tile id="696" type="solid"/>
 <tile id="697" type="solid"/>
 <tile id="698" type="solid"/>
 <tile id="699" type="solid"/>
 <tile id="700" type="solid"/>
 <tile id="701" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="702" type="solid"/>
 <tile id="703" type="solid"/>
 <tile id="704" type="solid"/>
 <tile id="705" type="solid"/>
 <tile id="706" type="solid"/>
 <tile id="707" type="solid"/>
 <tile id="708" type="solid"/>
 <tile id="709" type="solid"/>
 <tile id="710" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="711" type="solid"/>
 <tile id="712" type="solid"/>
 <tile id="713" type="solid"/>
 <tile id="714" type="solid"/>
 <tile id="715" type="solid"/>
 <tile id="716" type="solid"/>
 <tile id="717" type="solid"/>
 <tile id="718" type="solid"/>
 <tile id="719" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="720" type="solid"/>
 <tile id="721" type="solid"/>
 <tile id="722" type="solid"/>
 <tile id="723" type="solid"/>
 <tile id="724" type="solid"/>
 <tile id="725" type="solid"/>
 <tile id="726" type="solid"/>
 <tile id="727" type="solid"/>
 <tile id="728" type="decor"/>
 <tile id="729" type="decor"/>
 <tile id="730" type="decor"/>
 <tile id="731" type="decor"/>
 <tile id="732" type="decor"/>
 <tile id="736" type="decor"/>
 <tile id="737" type="decor"/>
 <tile id="738" type="decor"/>
 <tile id="739" type="decor"/>
 <tile id="740" type="decor"/>
 <tile id="741" type="decor"/>
 <tile id="742" type="decor"/>
 <tile id="743" type="decor"/>
 <tile id="744" type="decor"/>
 <tile id="745" type="decor"/>
 <tile id="746" type="decor"/>
 <tile id="747" type="decor"/>
 <tile id="748" type="decor"/>
 <tile id="749" type="decor"/>
 <tile id="750" type="decor"/>
 <tile id="751" type="decor"/>
 <tile id="752" type="decor"/>
 <tile id="753" type="decor"/>
 <tile id="754" type="decor"/>
 <tile id="755" type="decor"/>
 <tile id="756" type="decor"/>
 <tile id="757" type="decor"/>
 <tile id="758" type="decor"/>
 <tile id="759" type="decor"/>
 <tile id="760" type="decor"/>
 <tile id="761" type="decor"/>
 <tile id="762" type="decor"/>
 <tile id="763" type="decor"/>
 <tile id="764" type="decor"/>
 <tile id="765" type="decor"/>
 <tile id="768" type="decor"/>
 <tile id="769" type="decor"/>
 <tile id="770" type="decor"/>
 <tile id="771" type="decor"/>
 <tile id="772" type="decor"/>
 <tile id="773" type="decor"/>
 <tile id="774" type="decor"/>
 <tile id="775" type="decor"/>
 <tile id="776" type="decor"/>
 <tile id="777" type="decor"/>
 <tile id="778" type="decor"/>
 <tile id="779" type="decor"/>
 <tile id="780" type="decor"/>
 <tile id="781" type="decor"/>
 <tile id="782" type="decor"/>
 <tile id="783" type="decor"/>
 <tile id="784" type="decor"/>
 <tile id="785" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="786" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="787" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="788" type="decor"/>
 <tile id="789" type="decor"/>
 <tile id="790" type="decor"/>
 <tile id="791" type="decor"/>
 <tile id="792" type="decor"/>
 <tile id="793" type="decor"/>
 <tile id="794" type="decor"/>
 <tile id="795" type="decor"/>
 <tile id="796" type="decor"/>
 <tile id="797" type="decor"/>
 <tile id="798" type="decor"/>
 <tile id="799" type="decor"/>
 <tile id="814" type="decor"/>
 <tile id="815" type="decor"/>
 <tile id="816" type="decor"/>
 <tile id="817" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="818" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="819" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="820" type="decor"/>
 <tile id="821" type="decor"/>
 <tile id="822" type="decor"/>
 <tile id="823" type="decor"/>
 <tile id="824" type="decor"/>
 <tile id="825" type="decor"/>
 <tile id="826" type="decor"/>
 <tile id="827" type="decor"/>
 <tile id="828" type="decor"/>
 <tile id="829" type="decor"/>
 <tile id="830" type="decor"/>
 <tile id="831" type="decor"/>
 <tile id="846" type="decor"/>
 <tile id="847" type="decor"/>
 <tile id="848" type="decor"/>
 <tile id="849" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="850" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="851" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="852" type="decor"/>
 <tile id="853" type="decor"/>
 <tile id="854" type="decor"/>
 <tile id="855" type="decor"/>
 <tile id="856" type="decor"/>
 <tile id="857" type="decor"/>
 <tile id="858" type="decor"/>
 <tile id="859" type="decor"/>
 <tile id="860" type="decor"/>
 <tile id="861" type="decor"/>
 <tile id="862" type="decor"/>
 <tile id="863" type="decor"/>
 <tile id="864" type="decor"/>
 <tile id="865" type="decor"/>
 <tile id="866" type="decor"/>
 <tile id="867" type="decor"/>
 <tile id="868" type="decor"/>
 <tile id="869" type="decor"/>
 <tile id="870" type="decor"/>
 <tile id="871" type="decor"/>
 <tile id="872" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="873" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="874" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="875" type="decor"/>
 <tile id="876" type="decor"/>
 <tile id="877" type="decor"/>
 <tile id="878" type="decor"/>
 <tile id="879" type="decor"/>
 <tile id="880" type="decor"/>
 <tile id="881" type="decor"/>
 <tile id="882" type="decor"/>
 <tile id="883" type="decor"/>
 <tile id="884" type="decor"/>
 <tile id="885" type="decor"/>
 <tile id="886" type="decor"/>
 <tile id="887" type="decor"/>
 <tile id="888" type="decor"/>
 <tile id="889" type="decor"/>
 <tile id="890" type="decor"/>
 <tile id="891" type="decor"/>
 <tile id="892" type="decor"/>
 <tile id="896" type="decor"/>
 <tile id="897" type="decor"/>
 <tile id="898" type="decor"/>
 <tile id="899" type="decor"/>
 <tile id="900" type="decor"/>
 <tile id="901" type="decor"/>
 <tile id="902" type="decor"/>
 <tile id="903" type="decor"/>
 <tile id="904" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="905" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="906" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="907" type="decor"/>
 <tile id="908" type="decor"/>
 <tile id="909" type="decor"/>
 <tile id="910" type="decor"/>
 <tile id="911" type="decor"/>
 <tile id="912" type="decor"/>
 <tile id="913" type="decor"/>
 <tile id="914" type="decor"/>
 <tile id="915" type="decor"/>
 <tile id="916" type="decor"/>
 <tile id="917" type="decor"/>
 <tile id="918" type="decor"/>
 <tile id="919" type="decor"/>
 <tile id="920" type="decor"/>
 <tile id="921" type="decor"/>
 <tile id="922" type="decor"/>
 <tile id="923" type="decor"/>
 <tile id="924" type="decor"/>
 <tile id="928" type="decor"/>
 <tile id="929" type="decor"/>
 <tile id="930" type="decor"/>
 <tile id="931" type="decor"/>
 <tile id="932" type="decor"/>
 <tile id="933" type="decor"/>
 <tile id="934" type="decor"/>
 <tile id="935" type="decor"/>
 <tile id="936" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="937" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="938" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="960" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="961" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="962" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="963" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="964" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="965" type="decor"/>
 <tile id="966" type="decor"/>
 <tile id="967" type="decor"/>
 <tile id="992" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="993" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="994" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="995" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="996" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="997" type="decor"/>
 <tile id="998" type="decor"/>
 <tile id="999" type="decor"/>
 <tile id="1024" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1025" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1026" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1027" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1028" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1029" type="decor"/>
 <tile id="1030" type="decor"/>
 <tile id="1031" type="decor"/>
 <tile id="1056" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1057" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1058" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1059" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1060" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1061" type="decor"/>
 <tile id="1062" type="decor"/>
 <tile id="1063" type="decor"/>
 <tile id="1088" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1089" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1090" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1091" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1092" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1093" type="decor"/>
 <tile id="1094" type="decor"/>
 <tile id="1095" type="decor"/>
 <tile id="1120" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1121" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1122" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1123" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1124" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="1125" type="decor"/>
 <tile id="1126" type="decor"/>
 <tile id="1127" type="decor"/>
</tileset>
